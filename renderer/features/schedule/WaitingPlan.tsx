import { describeWaiting, type WaitingPlan } from '@shared/schedule';
import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '../../state/bridge';
import { goTo } from '../../state/navigation';
import { notifyError } from '../../state/notices';
import { useReview } from '../../state/review';
import { refreshRoot } from '../../state/session';
import { isOpen } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { formatMoment } from '../../ui/format';
import { useSchedule } from './useSchedule';

/** The plan is made again from the files as they are now, so that nothing stale is reviewed. */
async function review(root: string, { options, proposals, contradictions }: WaitingPlan): Promise<void> {
  await refreshRoot(options);
  if (!isOpen(root) || !useReview.getState().review) return;
  if (proposals > 0) goTo('review');
  else goTo(contradictions > 0 ? 'contradictions' : 'budget');
  await call('dismissWaitingPlan', { root });
}

export function WaitingPlanCallout({ root }: { root: string }): ReactNode {
  const { waiting, problem } = useSchedule(root).value ?? {};
  const isScanning = useReview((state) => state.progress !== null);
  return (
    <>
      {problem && (
        <Callout tone="warning" title="The schedule could not prepare a plan">
          {problem}
        </Callout>
      )}
      {waiting && (
        <Callout
          tone="info"
          icon={CalendarClock}
          title={`A plan has been waiting since ${formatMoment(waiting.at)}`}
          action={
            <Button disabled={isScanning} onClick={() => void review(root, waiting).catch(notifyError)}>
              Open the plan
            </Button>
          }
        >
          {describeWaiting(waiting)} Nothing was written.
        </Callout>
      )}
    </>
  );
}

export function WaitingPlanLine({ root, otherwise }: { root: string; otherwise: ReactNode }): ReactNode {
  const waiting = useSchedule(root).value?.waiting;
  if (!waiting) return otherwise;
  return (
    <p title={`Prepared ${formatMoment(waiting.at)}`}>
      <strong>A plan is waiting.</strong> {describeWaiting(waiting)}
    </p>
  );
}
