import type { SnapshotUsage } from '@shared/history';
import type { RootState } from '../../adapters/state/root-state';
import { sizesIn, type SnapshotLog } from '../../adapters/state/snapshots';
import { unique } from '../../engine/collections';
import { dropOrder } from '../../engine/history/retention';
import { stepsOf } from './steps';

const total = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size, 0);

export function snapshotUsage(state: RootState, log = state.snapshots.log()): SnapshotUsage {
  const [seen, ofRuns] = [sizesIn(log), state.blobSizes()];
  const forUndo = total([...ofRuns.values()]);
  return {
    used: forUndo + total([...seen.values()]),
    limit: state.snapshots.limit(),
    needed: forUndo + total(unique(Object.values(log.files)).map((hash) => seen.get(hash) ?? 0)),
    versions: new Set([...seen.keys(), ...ofRuns.keys()]).size,
  };
}

/** Saves the log, less the old versions that do not fit. The snapshots' lock must be held. */
export function saveWithinLimit(state: RootState, log: SnapshotLog): void {
  const { used, limit } = snapshotUsage(state, log);
  let excess = used - limit;
  if (excess > 0) {
    const sizes = sizesIn(log);
    const dropped = new Set<string>();
    // A version that a run has a copy of is no loss.
    const twins = [...state.blobSizes().keys()].filter((hash) => sizes.has(hash) && state.keptBlob(hash));
    for (const hash of new Set([...twins, ...dropOrder(stepsOf(log, state.runs()), log.files)])) {
      if (excess <= 0) break;
      excess -= sizes.get(hash) ?? 0;
      dropped.add(hash);
    }
    state.snapshots.drop(log, dropped);
  }
  state.snapshots.save(log);
}

export function setSnapshotLimit(state: RootState, limit: number): Promise<SnapshotUsage> {
  return state.snapshots.locked(() => {
    state.snapshots.saveLimit(limit);
    saveWithinLimit(state, state.snapshots.log());
    return snapshotUsage(state);
  });
}
