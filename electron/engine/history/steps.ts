import type { FileChange } from '@shared/history';
import { groupBy } from '../collections';

/** A file's content before and after, each named by its hash. Null means absent. */
export interface Rewrite {
  path: string;
  before: string | null;
  after: string | null;
}

export interface FileMove {
  from: string;
  to: string;
}

/** One file through a step. A null path means that it is created or deleted; differing paths, that it moves. */
export interface FileTransition {
  from: string | null;
  to: string | null;
  before: string | null;
  after: string | null;
}

/** One thing that happened to a root: Winnow's first look at it, a run, or what others did between two looks. */
export interface HistoryStep {
  id: string;
  kind: 'first' | 'outside' | 'apply' | 'undo';
  at: string;
  files: FileTransition[];
}

export function transitionsOf(rewrites: Rewrite[], moves: FileMove[]): FileTransition[] {
  const byPath = new Map(rewrites.map((rewrite) => [rewrite.path, rewrite]));
  // If a new file took a moved file's old path in the same step, the two paths are listed separately, not as a move.
  const paired = moves.filter(({ from, to }) => byPath.get(from)?.after === null && byPath.get(to)?.before === null);
  const inPair = new Set(paired.flatMap(({ from, to }) => [from, to]));
  return [
    ...paired.map(({ from, to }) => ({
      ...{ from, to },
      before: byPath.get(from)?.before ?? null,
      after: byPath.get(to)?.after ?? null,
    })),
    ...rewrites
      .filter(({ path }) => !inPair.has(path))
      .map(({ path, before, after }) => ({ from: before && path, to: after && path, before, after })),
  ];
}

/** A file that went while one with the same content came has moved. */
export function movesAmong(rewrites: Rewrite[]): FileMove[] {
  const created = groupBy(
    rewrites.filter(({ before }) => before === null),
    ({ after }) => after,
  );
  return rewrites.flatMap(({ path, before, after }) => {
    const twin = after === null ? created.get(before)?.pop() : undefined;
    return twin ? [{ from: path, to: twin.path }] : [];
  });
}

export function pathOf({ from, to }: FileTransition): string {
  return to ?? from ?? '';
}

export function describe({ from, to }: FileTransition): FileChange {
  if (from === null || to === null) return { path: to ?? from ?? '', change: to === null ? 'deleted' : 'created' };
  return from === to ? { path: to, change: 'edited' } : { path: to, change: 'moved', from };
}
