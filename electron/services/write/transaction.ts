import { WinnowError } from '@shared/errors';
import { causeOf } from '../../adapters/disk/causes';
import type { RecordedWrite, RunRecord } from '../../adapters/state/run-record';
import { unique } from '../../engine/collections';
import type { LedgerEntry } from '../../engine/contract/ledger';
import { foldersAbove } from '../../engine/tree/paths';
import { sameBytes } from '../../engine/undo/whole';
import { rollBack } from '../workspace/recover';
import type { Workspace } from '../workspace/workspace';
import {
  ATTEMPTS,
  ChangedOnDisk,
  explained,
  finishFile,
  inSafeOrder,
  type Write,
  writeFile,
  type WriteSet,
} from '../workspace/writes';

export interface Transaction extends WriteSet, Pick<RunRecord, 'kind' | 'title' | 'undoes' | 'changes' | 'report'> {
  remembered: LedgerEntry[];
  /** Written last. If it alone fails, the rest stays and its content goes beside it as `.pending`. */
  index?: string;
  /** What the run is called, and reports, in that case. */
  withoutIndex?: () => Pick<RunRecord, 'title' | 'report'>;
}

export interface Committed {
  record: RunRecord;
  /** Set when the index went to `.pending`. */
  failure?: string;
}

/** Writes all of a run or none of it. The lock must be held. Throws `ChangedOnDisk` when the agent was quicker. */
export function transact(workspace: Workspace, transaction: Transaction): Committed {
  const { disk, state } = workspace;
  const writes = inSafeOrder(transaction.writes, transaction.index);
  let record = recordOf(workspace, transaction, writes);
  let failure: string | undefined;
  let current = '';
  const unreached = new Set(writes.map(({ path }) => path));
  state.openRun(record);
  try {
    for (const write of writes) {
      current = write.path;
      try {
        writeFile(disk, record.run, write);
        unreached.delete(write.path);
      } catch (error) {
        if (error instanceof ChangedOnDisk || write.path !== transaction.index) throw error;
        failure = `${write.path} could not be written: ${causeOf(error)}. The other changes were made, the old index is intact, and the new one is in ${write.path}.pending. Put it in place, or undo the run.`;
        const { title, report } = transaction.withoutIndex?.() ?? record;
        record = divertToPending(workspace, { ...record, title, report: `**${failure}**\n\n${report}` }, write);
      }
    }
    state.updateLedger(transaction.remembered);
    for (const write of writes) {
      current = write.path;
      finishFile(disk, record.run, write);
    }
    disk.removeIfEmpty(unique(writes.flatMap(({ path, after }) => (after ? [] : foldersAbove(path)))));
    current = "Winnow's record of the run";
    state.closeRun(record.run);
  } catch (error) {
    const aftermath = rollBackNow(workspace, record, unreached);
    if (error instanceof ChangedOnDisk && !aftermath) throw error;
    const problem =
      error instanceof WinnowError ? error.message : `${current} could not be written: ${causeOf(error)}.`;
    throw new WinnowError(
      'failed',
      `${problem} ${aftermath ?? 'The run was rolled back, so nothing was written. Mend the cause, and try again.'}`,
    );
  }
  return { record, ...(failure && { failure }) };
}

/** Starts afresh from the disk whenever the agent writes to a file between its reading and its writing. */
export async function untilUndisturbed<T>(attempt: () => Promise<T> | T): Promise<T> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ChangedOnDisk)) throw explained(error, 'Nothing was written.');
      if (attempts < ATTEMPTS) continue;
      throw new WinnowError(
        'failed',
        `${error.path} keeps changing, so nothing was written. Try again when the agent is idle.`,
      );
    }
  }
}

function recordOf(workspace: Workspace, transaction: Transaction, writes: Write[]): RunRecord {
  const { disk, state } = workspace;
  const { kind, title, undoes, changes, report, moves, remembered } = transaction;
  const changed = writes.find(({ path, before }) => !sameBytes(disk.read(path), before));
  if (changed) throw new ChangedOnDisk(changed.path);
  const now = new Date();
  const ledger = state.ledger();
  return {
    ...{ run: state.nextRunId(now), at: now.toISOString(), kind, title, undoes, changes, report, moves },
    writes: writes.map((write) => saved(workspace, write)),
    createdFolders: disk.missingFolders(writes.map(({ path }) => path)),
    ledger: remembered.map(({ key, value, by }) => ({ key, before: ledger[key] ?? null, after: value, by })),
  };
}

function saved({ state }: Workspace, { path, before, after, mode }: Write): RecordedWrite {
  return { path, before: before && state.saveBlob(before), after: after && state.saveBlob(after), mode };
}

function divertToPending(workspace: Workspace, record: RunRecord, index: Write): RunRecord {
  const { disk, state } = workspace;
  const path = `${index.path}.pending`;
  const pending = { path, before: disk.read(path), after: index.after };
  const diverted = {
    ...record,
    writes: [...record.writes.filter((write) => write.path !== index.path), saved(workspace, pending)],
  };
  finishFile(disk, record.run, index);
  state.openRun(diverted);
  writeFile(disk, record.run, pending);
  finishFile(disk, record.run, pending);
  return diverted;
}

/** Returns what is left to say when the root could not be put back whole. */
function rollBackNow({ disk, state }: Workspace, record: RunRecord, unreached: Set<string>): string | undefined {
  try {
    const kept = rollBack(state.openRuns().find(({ run }) => run === record.run) ?? record, disk, state, unreached);
    return kept.length
      ? `The run was rolled back, but for ${kept.join(', ')}, left as they are because something else has written there since.`
      : undefined;
  } catch (error) {
    return `Rolling back failed too (${causeOf(error)}). Nothing is lost: Winnow finishes that when it next opens this root.`;
  }
}
