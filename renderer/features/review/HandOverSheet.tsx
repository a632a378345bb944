import type { HandOver, RunResult } from '@shared/runs';
import { Check, Copy, Download, Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { desktop } from '../../state/bridge';
import { closeSheet } from '../../state/navigation';
import { notifyError } from '../../state/notices';
import { useRuns } from '../../state/run-status';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { plural } from '../../ui/format';
import { Sheet } from '../../ui/Sheet';
import { GuardWarning } from './GuardWarning';
import './hand-over.css';

interface HandOverSheetProps {
  result: RunResult;
  handOver: HandOver;
  writeDirectly?: () => Promise<void>;
}

/** The patch is never shown, since its secrets are not masked. */
export function HandOverSheet({ result, handOver, writeDirectly }: HandOverSheetProps): ReactNode {
  const writing = useRuns((state) => state.writing);
  const [copied, setCopied] = useState(false);
  const [saved, setSaved] = useState<string | null>(null);
  const { applied, files, stale, warnings, failure } = result;
  const copy = (): Promise<void> =>
    desktop()
      .copyText(handOver.message)
      .then(() => setCopied(true), notifyError);
  const save = (): Promise<void> =>
    desktop().saveText('winnow-patch.txt', handOver.message).then(setSaved, notifyError);
  const left = stale.length > 0 && `${plural(stale.length, 'change')} no longer fit the files, and were left out.`;
  const { outdated } = handOver;
  const shouldWrite = writeDirectly && outdated?.mendedByWriting && outdated.files.length === handOver.files.length;
  return (
    <Sheet
      title="Hand to agent"
      description={
        files.length > 0
          ? `Winnow made ${plural(applied.length, 'change')} in ${plural(files.length, 'other file')}. The rest is for the agent to write.`
          : 'These changes are for the agent to write. They are not in its files yet.'
      }
      icon={<Send />}
      locked={writing}
      onClose={closeSheet}
      footer={
        <>
          <div className="row grow">
            {writeDirectly && (
              <Button variant={shouldWrite ? 'primary' : 'ghost'} busy={writing} onClick={() => void writeDirectly()}>
                Write directly
              </Button>
            )}
          </div>
          <Button disabled={writing} onClick={closeSheet}>
            Done
          </Button>
          <Button icon={saved ? Check : Download} title={saved ?? undefined} onClick={() => void save()}>
            {saved ? 'Saved' : 'Save patch…'}
          </Button>
          <Button
            variant={shouldWrite ? 'secondary' : 'primary'}
            icon={copied ? Check : Copy}
            onClick={() => void copy()}
          >
            {copied ? 'Copied' : 'Copy patch'}
          </Button>
        </>
      }
    >
      <GuardWarning files={handOver.files} outdated={outdated} />
      {[failure, left, ...warnings].map(
        (problem) =>
          problem && (
            <Callout key={problem} tone="danger">
              {problem}
            </Callout>
          ),
      )}
      <ol className="hand-over-steps">
        <li>Copy or save the patch. It comes with a short instruction, and secrets in it are not masked.</li>
        <li>Send it to the agent in your own private chat, before dreaming changes these files.</li>
        <li>Winnow tells you when the changes have landed, now or the next time you open this agent.</li>
      </ol>
    </Sheet>
  );
}
