import type { RootDisk } from '../adapters/disk/root-disk';
import type { RootState } from '../adapters/state/root-state';
import type { RunRecord } from '../adapters/state/run-record';
import { type Bytes, restore, sameBytes } from '../engine/undo/whole';
import { writeFile } from './writes';

/** Rolls back the runs whose process died, and returns what to tell the person. The lock must be held. */
export function rollBackOpenRuns(disk: RootDisk, state: RootState): string[] {
  return state.openRuns().map((record) => {
    const kept = rollBack(record, disk, state);
    const exception = kept.length
      ? ` These files have been written to since, and were left as they are: ${kept.join(', ')}.`
      : '';
    return `An interrupted run in ${disk.root} was rolled back.${exception}`;
  });
}

/** Takes back as much of an unfinished run as was written. Returns the files that had to be left as they are. */
export function rollBack(record: RunRecord, disk: RootDisk, state: RootState): string[] {
  for (const { path } of record.writes) disk.discard(path, record.run);
  const steps = record.writes.toReversed().map(({ path, before, after, mode }) => {
    const current = disk.read(path);
    const image = { pathBefore: path, pathAfter: path, before: state.blob(before), after: state.blob(after) };
    const wanted: Bytes | undefined = restore(image, () => current)?.get(path);
    return { path, mode, current, wanted, isNew: before === null };
  });
  const kept = steps.filter(({ wanted }) => wanted === undefined);
  for (const { path, mode, current, wanted, isNew } of steps) {
    // Text that left a file which cannot be restored may now be in a new file alone.
    if (wanted === undefined || sameBytes(current, wanted) || (isNew && kept.length)) continue;
    writeFile(disk, record.run, { path, mode, before: current, after: wanted });
  }
  disk.removeIfEmpty(record.createdFolders);
  state.updateLedger(record.ledger.map(({ key, before }) => ({ key, value: before })));
  state.dropOpenRun(record.run);
  return kept.map(({ path }) => path);
}
