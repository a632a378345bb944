import { Check, CircleCheck, Copy, FileText, type LucideIcon, OctagonAlert, TriangleAlert, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { desktop } from '../../state/bridge';
import { closeSheet } from '../../state/navigation';
import { notifyError } from '../../state/notices';
import { type RunReport, undo, useRuns } from '../../state/runs';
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
          <div className="row grow">{markdown && <CopyButton text={markdown} />}</div>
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
        <article aria-label="Report">
          <Markdown text={markdown} />
        </article>
      )}
    </Sheet>
  );
}
