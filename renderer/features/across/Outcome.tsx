import type { RootOutcome } from '@shared/across';
import { errorInfo } from '@shared/errors';
import type { HandOver, RunResult } from '@shared/runs';
import { Check, Copy, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { noteWritten } from '../../state/audit';
import { call, desktop } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { plural } from '../../ui/format';
import type { Tone } from '../../ui/tone';
import { GuardWarning } from '../review/GuardWarning';

/** The patch is never shown, since its secrets are not masked. */
function Patch({ handOver: { files, outdated, message } }: { handOver: HandOver }): ReactNode {
  const [copied, setCopied] = useState(false);
  const copy = (): Promise<void> =>
    desktop()
      .copyText(message)
      .then(() => setCopied(true), notifyError);
  return (
    <>
      <GuardWarning files={files} outdated={outdated} />
      <p className="row">
        <span className="grow">
          Send the patch to the agent in your own private chat. Secrets in it are not masked.
        </span>
        <Button icon={copied ? Check : Copy} onClick={() => void copy()}>
          {copied ? 'Copied' : 'Copy patch'}
        </Button>
      </p>
    </>
  );
}

function verdictOn(result: RunResult | undefined, done: string): { tone: Tone; text: string } {
  if (!result || result.failure) return { tone: 'danger', text: result ? 'Written only in part.' : 'Not changed.' };
  const { files, handOver, stale } = result;
  const parts = [
    files.length > 0 && `${done} ${plural(files.length, 'file')}.`,
    handOver && `${files.length > 0 ? 'The rest is' : 'This is'} for the agent to write.`,
    stale.length > 0 && 'What had changed on disk was left alone.',
  ].filter(Boolean);
  const isWhole = files.length > 0 && parts.length === 1;
  return { tone: isWhole ? 'success' : 'neutral', text: parts.join(' ') || 'Nothing was written.' };
}

/** What an answer did in one root, with the undo of that root's run. */
export function Outcome({ outcome }: { outcome: RootOutcome }): ReactNode {
  const { root, agent } = outcome;
  const [undone, setUndone] = useState<RunResult>();
  const [problem, setProblem] = useState(outcome.problem);
  const [busy, setBusy] = useState(false);
  const run = outcome.result?.run;
  const result = undone ?? outcome.result;
  const undo = async (id: string): Promise<void> => {
    setBusy(true);
    try {
      setUndone(await call('undo', { root, run: id }));
      setProblem(undefined);
      noteWritten([root]);
    } catch (error) {
      setProblem(errorInfo(error).message);
    }
    setBusy(false);
  };
  const { tone, text } = verdictOn(result, undone ? 'Undone, in' : 'Corrected, in');
  return (
    <li className="stack" aria-label={agent} aria-live="polite">
      <Callout
        tone={problem ? 'danger' : tone}
        title={agent}
        action={
          run &&
          !undone && (
            <Button icon={Undo2} busy={busy} aria-label={`Undo in ${agent}`} onClick={() => void undo(run)}>
              Undo
            </Button>
          )
        }
      >
        {[text, problem, result?.failure, ...(result?.warnings ?? [])].filter(Boolean).join(' ')}
      </Callout>
      {result?.handOver && <Patch handOver={result.handOver} />}
    </li>
  );
}
