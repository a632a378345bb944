import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { notifyError } from '../../state/notices';
import { type ScanOptions, useReview } from '../../state/review';
import { useRuns } from '../../state/run-status';
import { runMaintenance } from '../../state/runs';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { plural } from '../../ui/format';

/** How many journals are too old for a usual run, until the agent has had its first. */
export function useOlderJournals(): number {
  return useWorkspace(({ overview }) => (overview?.lastRun === null ? (overview.olderJournals ?? 0) : 0));
}

export function CatchUpOffer({ options, onTaken }: { options?: ScanOptions; onTaken: () => void }): ReactNode {
  const older = useOlderJournals();
  const scanned = useReview((state) => state.options);
  const isScanning = useReview((state) => state.progress !== null);
  const writing = useRuns((state) => state.writing);
  const wanted = options ?? scanned;
  if (older === 0 || wanted.catchUp) return null;
  const catchUp = (): void => {
    onTaken();
    runMaintenance({ ...wanted, catchUp: true }).catch(notifyError);
  };
  return (
    <Callout
      tone="info"
      icon={History}
      title={`Catch up on ${plural(older, 'older journal')}?`}
      action={
        <Button disabled={isScanning || writing} onClick={catchUp}>
          Catch up
        </Button>
      }
    >
      Maintenance looks for lasting facts in recent journals only. The first time, it is worth going back further.
    </Callout>
  );
}
