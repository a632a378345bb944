import type { HandOver, RunResult } from '@shared/runs';
import type { RunRecord } from '../../adapters/state/run-record';
import type { Bytes } from '../../engine/splices/lines';
import { sameBytes, textOf } from '../../engine/undo/whole';
import { type Handed, handOver, stopAwaiting } from './hand-over';
import { vouchedFiles, warnOfOutdated } from './trust';
import type { Workspace } from '../workspace/workspace';
import type { Write } from '../workspace/writes';

/** The files that only the agent should write, because its software distrusts them after anyone else has. */
export function guardedFiles(workspace: Workspace, direct = false): string[] {
  return direct ? [] : vouchedFiles(workspace);
}

/** The hand-over that takes the files from how they are now to how `writes` would leave them. Undefined when they are Winnow's to write. */
export function handOverWrites(
  workspace: Workspace,
  guarded: string[],
  writes: Write[],
  rest: Omit<Handed, 'changes'>,
): HandOver | undefined {
  const changes = writes.flatMap(({ path, after }) => {
    const file = (bytes: Bytes): Handed['changes'][number]['after'] =>
      bytes && { path, content: { text: textOf(bytes) ?? '' } };
    const before = workspace.disk.read(path);
    return sameBytes(before, after) ? [] : [{ before: file(before), after: file(after) }];
  });
  const handed = handOver(workspace, guarded, { ...rest, changes }, writes);
  if (!handed) warnOfOutdated(workspace, writes);
  return handed;
}

/** Sees an undo's writes before they are made, and says whether they may be. */
export type Permit = (writes: Write[]) => boolean;

/** Undoes what leaves the guarded files alone, and holds the rest. A change is never split. */
export function undoGuarded(
  workspace: Workspace,
  record: RunRecord,
  { only, direct }: { only?: string[]; direct?: boolean },
  revert: (only: string[] | undefined, permit: Permit) => RunResult,
): RunResult {
  const guarded = guardedFiles(workspace, direct);
  const refused: Write[][] = [];
  const permit: Permit = (writes) => {
    const isFree = !writes.some(({ path }) => guarded.includes(path));
    if (isFree) warnOfOutdated(workspace, writes);
    else refused.push(writes);
    return isFree;
  };
  const whole = revert(only, permit);
  const [writes] = refused;
  if (!writes) {
    stopAwaiting(workspace, whole.applied);
    return whole;
  }

  const wanted = new Set(whole.applied);
  const free = record.changes
    .filter(({ id }) => wanted.has(id))
    .filter(({ trace }) => ![...trace.edits.map(({ path }) => path), ...trace.created].some((p) => guarded.includes(p)))
    .map(({ id }) => id);
  const part = free.length ? revert(free, permit) : undefined;
  const done = part?.run ? part : { ...whole, applied: [], report: `# Undo of run ${record.run}\n` };
  const undone = new Set(done.applied);
  const held = new Set(whole.applied.filter((id) => !undone.has(id)));
  const remembered = record.ledger.filter(({ by }) => held.has(by)).map(({ key, before }) => ({ key, value: before }));
  const handed = handOverWrites(workspace, guarded, writes, { ids: [...held], remembered });
  return { ...done, held: [...held], stale: whole.stale, handOver: handed };
}
