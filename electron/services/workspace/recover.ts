import type { RootDisk } from '../../adapters/disk/root-disk';
import type { RootState } from '../../adapters/state/root-state';
import type { RunRecord } from '../../adapters/state/run-record';
import { lacksWrite, linesOnlyIn } from '../../engine/splices/lines';
import { restore, sameBytes } from '../../engine/undo/whole';
import { formatsAt } from './formats';
import { ATTEMPTS, ChangedOnDisk, finishFile, type Write, writeFile } from './writes';

/** Rolls back the runs whose process died, and returns what to tell the person. The lock must be held. */
export function rollBackOpenRuns(disk: RootDisk, state: RootState): string[] {
  return state.openRuns().map((record) => {
    const kept = rollBack(record, disk, state);
    const exception = kept.length
      ? ` Something else has written there since, so these files were left as they are: ${kept.join(', ')}.`
      : '';
    return `An interrupted run in ${disk.root} was rolled back.${exception}`;
  });
}

/**
 * Takes back as much of an unfinished run as was written. Returns the files that had to be left as they are.
 * `unreached` are those that the run is known not to have written; after a crash, only their content can tell.
 */
export function rollBack(record: RunRecord, disk: RootDisk, state: RootState, unreached = new Set<string>()): string[] {
  disk.admit(record.writes.map(({ path }) => path));
  const writes = record.writes
    .toReversed()
    .map((write) => ({ ...write, before: state.blob(write.before), after: state.blob(write.after) }));
  const reached = writes.filter(({ path }) => !unreached.has(path));
  let kept: string[] | undefined;
  for (let attempts = 1; !kept; attempts++) {
    for (const write of writes) finishFile(disk, record.run, write);
    try {
      kept = takeBack(disk, record.run, reached);
    } catch (error) {
      if (!(error instanceof ChangedOnDisk) || attempts === ATTEMPTS) throw error;
    }
  }
  for (const write of writes) finishFile(disk, record.run, write);
  disk.removeIfEmpty(record.createdFolders);
  state.updateLedger(record.ledger.map(({ key, before }) => ({ key, value: before })));
  state.dropOpenRun(record.run);
  return kept;
}

function takeBack(disk: RootDisk, run: string, writes: Write[]): string[] {
  const formats = formatsAt(disk.root);
  const steps = writes.flatMap((write) => {
    const { path, before, after } = write;
    const current = disk.read(path);
    if (sameBytes(current, before) || lacksWrite(before, after, current)) return [];
    const wanted = restore({ pathBefore: path, pathAfter: path, before, after }, () => current, formats)?.get(path);
    return [{ ...write, current, wanted }];
  });
  const isBlocked = steps.some(({ wanted }) => wanted === undefined);
  const kept: string[] = [];
  for (const { path, mode, before, after, current, wanted } of steps) {
    // Text that left a file which cannot be restored may now be only where the run put it.
    if (wanted === undefined || (isBlocked && (!before || linesOnlyIn(after, [before])))) kept.push(path);
    else if (!sameBytes(current, wanted)) writeFile(disk, run, { path, mode, before: current, after: wanted });
  }
  return kept;
}
