import {
  Check,
  CircleCheck,
  Copy,
  Download,
  FileText,
  type LucideIcon,
  OctagonAlert,
  TriangleAlert,
  Undo2,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { desktop } from '../../state/bridge';
import { closeSheet } from '../../state/navigation';
import { notifyError } from '../../state/notices';
import { type RunReport, useRuns } from '../../state/run-status';
import { undo } from '../../state/runs';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Markdown } from '../../ui/markdown/Markdown';
import { Sheet } from '../../ui/Sheet';
import { type ReportSummary, summarize } from './summarize';

const ICONS: Record<ReportSummary['tone'], LucideIcon> = {
  success: CircleCheck,
  neutral: FileText,
  warning: TriangleAlert,
  danger: OctagonAlert,
};

function CopyButton({ text }: { text: string }): ReactNode {
  const [copied, setCopied] = useState<string>();
  return (
    <Button
      variant="ghost"
      icon={copied === text ? Check : Copy}
      onClick={() =>
        void desktop()
          .copyText(text)
          .then(() => setCopied(text), notifyError)
      }
    >
      {copied === text ? 'Copied' : 'Copy report'}
    </Button>
  );
}

function SaveButton({ text, day }: { text: string; day: string }): ReactNode {
  const [saved, setSaved] = useState<string | null>(null);
  return (
    <Button
      variant="ghost"
      icon={saved ? Check : Download}
      title={saved ?? undefined}
      onClick={() => void desktop().saveText(`winnow-report-${day}.md`, text).then(setSaved, notifyError)}
    >
      {saved ? 'Saved' : 'Save report…'}
    </Button>
  );
}

/** The local day of the run, as YYYY-MM-DD. */
function dayOf(report: RunReport): string {
  return (report.type === 'past' ? new Date(report.run.at) : new Date()).toLocaleDateString('sv');
}

export function ReportSheet({ report }: { report: RunReport }): ReactNode {
  const writing = useRuns((state) => state.writing);
  const { tone, title, description, problems, markdown, undoable } = summarize(report);
  const Icon = ICONS[tone];
  return (
    <Sheet
      key={title}
      title={title}
      description={description}
      icon={<Icon data-tone={tone} />}
      locked={writing}
      onClose={closeSheet}
      footer={
        <>
          <div className="row grow">
            {markdown && <CopyButton text={markdown} />}
            {markdown && <SaveButton text={markdown} day={dayOf(report)} />}
          </div>
          {undoable && (
            <Button icon={Undo2} busy={writing} onClick={() => void undo(undoable)}>
              Undo this run
            </Button>
          )}
          <Button variant="primary" disabled={writing} onClick={closeSheet}>
            Done
          </Button>
        </>
      }
    >
      {problems.map((problem) => (
        <Callout key={problem.message} tone={problem.tone}>
          {problem.message}
        </Callout>
      ))}
      {markdown && (
        <article aria-label="Report" tabIndex={0}>
          <Markdown text={markdown} />
        </article>
      )}
    </Sheet>
  );
}
