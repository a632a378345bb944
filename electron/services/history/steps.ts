import type { RunRecord } from '../../adapters/state/run-record';
import type { SnapshotLog } from '../../adapters/state/snapshots';
import { groupBy } from '../../engine/collections';
import { movesAmong, passagesOf, type Step } from '../../engine/history/steps';

export type RecordedStep = Step & { since?: string; changes?: RunRecord['changes'] };

/** Runs and what was seen between them, in the order in which they happened. */
export function stepsOf({ sightings }: SnapshotLog, runs: RunRecord[]): RecordedStep[] {
  const numbered = sightings.map((sighting, index) => ({ ...sighting, id: `seen-${index}` }));
  const byRunsBefore = groupBy(numbered, (sighting) => Math.min(sighting.runs, runs.length));
  const seenAfter = (count: number): RecordedStep[] =>
    (byRunsBefore.get(count) ?? []).map(({ id, at, since, rewrites }) => ({
      ...{ id, at, files: passagesOf(rewrites, movesAmong(rewrites)) },
      ...(since === null ? { kind: 'first' } : { kind: 'outside', since }),
    }));
  return [
    ...seenAfter(0),
    ...runs.flatMap(({ run, kind, at, writes, moves, changes }, index) => [
      { id: run, kind, at, changes, files: passagesOf(writes, moves) },
      ...seenAfter(index + 1),
    ]),
  ];
}
