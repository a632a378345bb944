import type { RunRecord } from '../../adapters/state/run-record';
import type { SnapshotLog } from '../../adapters/state/snapshots';
import { groupBy } from '../../engine/collections';
import { editedMovesAmong } from '../../engine/history/renames';
import { type FileMove, movesAmong, transitionsOf, type Rewrite, type HistoryStep } from '../../engine/history/steps';
import type { Versions } from '../../engine/history/versions';

export type RecordedStep = HistoryStep & { since?: string; changes?: RunRecord['changes'] };

/**
 * Runs and what was seen between them, in the order in which they happened.
 * With `versions`, a file that was renamed and edited is followed too.
 */
export function stepsOf({ sightings }: SnapshotLog, runs: RunRecord[], versions?: Versions): RecordedStep[] {
  const numbered = sightings.map((sighting, index) => ({ ...sighting, id: `seen-${index}` }));
  const byRunsBefore = groupBy(numbered, (sighting) => Math.min(sighting.runs, runs.length));
  const seenAfter = (count: number): RecordedStep[] =>
    (byRunsBefore.get(count) ?? []).map(({ id, at, since, rewrites }) => ({
      ...{ id, at, files: transitionsOf(rewrites, movesOf(rewrites, versions)) },
      ...(since === null ? { kind: 'first' } : { kind: 'outside', since }),
    }));
  return [
    ...seenAfter(0),
    ...runs.flatMap(({ run, kind, at, writes, moves, changes }, index) => [
      { id: run, kind, at, changes, files: transitionsOf(writes, moves) },
      ...seenAfter(index + 1),
    ]),
  ];
}

function movesOf(rewrites: Rewrite[], versions?: Versions): FileMove[] {
  const exact = movesAmong(rewrites);
  const paired = new Set(exact.flatMap(({ from, to }) => [from, to]));
  const rest = rewrites.filter(({ path }) => !paired.has(path));
  return versions ? [...exact, ...editedMovesAmong(rest, versions)] : exact;
}
