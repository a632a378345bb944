import { WinnowError } from '@shared/errors';
import { causeOf } from '../../adapters/disk/causes';
import type { RootDisk } from '../../adapters/disk/root-disk';
import type { Bytes } from '../../engine/splices/lines';
import { bytesOf } from '../../engine/tree/tree-file';
import type { TreeChange } from '../../engine/tree/changes';
import { sameBytes } from '../../engine/undo/whole';
import { formatsAt } from './formats';

/** How often work starts afresh because the agent was quicker. */
export const ATTEMPTS = 5;

export interface Write {
  path: string;
  before: Bytes;
  after: Bytes;
  mode?: number;
}

export interface WriteSet {
  writes: Write[];
  moves: { from: string; to: string }[];
}

/** A file is no longer as it was read: the agent has written to it. */
export class ChangedOnDisk extends Error {
  constructor(readonly path: string) {
    super('it changed while it was being written');
  }
}

/** Turns a failed file operation into a sentence for the person. Other errors stay as they are. */
export function explained(error: unknown, aftermath: string): unknown {
  const path = error instanceof Error && 'path' in error ? String(error.path) : undefined;
  if (!path) return error;
  return new WinnowError(
    'failed',
    `${path} cannot be used: ${causeOf(error)}. ${aftermath} Mend the cause, and try again.`,
  );
}

/** What must happen on disk for these changes, path by path. */
export function writesFor(changes: TreeChange[], disk: RootDisk): WriteSet {
  const byPath = new Map<string, Write>();
  const at = (path: string): Write => byPath.get(path) ?? { path, before: null, after: null };
  const moves: WriteSet['moves'] = [];
  for (const { before, after } of changes) {
    if (before?.disk?.outside) disk.admit([before.path]);
    // Attachments are not in the snapshot, and only ever move.
    const old = before && (bytesOf(before) ?? disk.read(before.path));
    const mode = before ? disk.mode(before.path) : undefined;
    if (before) byPath.set(before.path, { mode, ...at(before.path), before: old });
    if (after) byPath.set(after.path, { ...at(after.path), after: bytesOf(after) ?? old, mode });
    if (before && after && before.path !== after.path) moves.push({ from: before.path, to: after.path });
  }
  return { writes: [...byPath.values()].filter(({ before, after }) => !sameBytes(before, after)), moves };
}

/** Text arrives before it leaves: new files, then those that grow, those that shrink, and deletions. */
export function inSafeOrder(writes: Write[], last?: string): Write[] {
  const rank = ({ path, before, after }: Write): number => {
    if (path === last) return 4;
    if (!before || !after) return before ? 3 : 0;
    return after.length >= before.length ? 1 : 2;
  };
  return writes.toSorted((a, b) => rank(a) - rank(b));
}

/** Ends a run's work on a file. Lines that reached the old file after its last check are carried over. */
export function finishFile(disk: RootDisk, run: string, { path, before, after, mode }: Write): void {
  const displaced = disk.displaced(path, run);
  if (displaced && !sameBytes(displaced, before)) carryOver(disk, path, displaced, [before, after], mode);
  disk.discard(path, run);
}

/** The last thing that a run does: a writer may hold a replaced file open for longer than the writing takes. */
export function carryOverLateLines(disk: RootDisk): void {
  for (const { file, seen, now, mode } of disk.release()) carryOver(disk, file, now, [seen], mode);
}

function carryOver(disk: RootDisk, path: string, displaced: Uint8Array, known: Bytes[], mode?: number): void {
  const late = formatsAt(disk.root)(path).lateLines(displaced, known, disk.read(path));
  if (late) disk.append(path, late, mode);
}

/** Makes one write, unless the file has changed since `before` was read. */
export function writeFile(disk: RootDisk, run: string, { path, before, after, mode }: Write): void {
  const check = (): void => {
    if (!sameBytes(disk.read(path), before)) throw new ChangedOnDisk(path);
  };
  if (!after) {
    disk.remove(path, run, check);
    return;
  }
  disk.stage(path, run, after, mode);
  disk.publish(path, run, check);
}
