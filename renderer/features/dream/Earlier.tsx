import type { ReactNode } from 'react';
import { useCall } from '../../state/useCall';
import { useWorkspace } from '../../state/workspace';
import { Badge } from '../../ui/Badge';
import { Callout } from '../../ui/Callout';
import { Disclosure } from '../../ui/Disclosure';
import { formatMoment } from '../../ui/format';
import { CYCLES, totalsOf } from './cycles';
import { Insights } from './Insights';

/** The approved insights and the cycle log. `runs` counts the dreams begun here, each of which adds to the log. */
export function Earlier({ root, runs }: { root: string; runs: number }): ReactNode {
  const history = useWorkspace((state) => state.history);
  const artifacts = useCall('dreamArtifacts', { root }, history);
  const cycles = useCall('dreamCycles', { root }, `${runs} ${history.length}`);
  const problem = artifacts.error ?? cycles.error;
  return (
    <>
      {problem && <Callout tone="danger">{problem}</Callout>}
      {artifacts.value?.length ? (
        <Disclosure summary={`Kept insights (${artifacts.value.length})`}>
          <Insights insights={artifacts.value} />
        </Disclosure>
      ) : null}
      <h3>Cycle log</h3>
      {cycles.value?.length === 0 && <p className="dream-note">This memory has not dreamt yet.</p>}
      {cycles.value?.map(({ id, at, cycleType, error, stats, insights }) => (
        <Disclosure
          key={id}
          summary={
            <>
              {formatMoment(at)} · {CYCLES[cycleType].name} {error && <Badge tone="danger">Failed</Badge>}
            </>
          }
        >
          {error && <p>{error}</p>}
          <p className="dream-note">
            {totalsOf(stats)} · {(stats.totalDurationMs / 1000).toFixed(1)} s
          </p>
          <Insights insights={insights} />
        </Disclosure>
      ))}
    </>
  );
}
