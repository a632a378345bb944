import { unique } from '../collections';
import type { Tree } from './tree';
import type { TreeFile } from './tree-file';

export interface TreeChange {
  before: TreeFile | null;
  after: TreeFile | null;
}

/** Every file that is created, edited, moved or deleted between two trees, by path. */
export function changesBetween(before: Tree, after: Tree): TreeChange[] {
  const remaining = new Map(Array.from(before.files.values(), (file) => [file.id, file]));
  const changes: TreeChange[] = [];
  for (const file of after.files.values()) {
    const old = remaining.get(file.id) ?? null;
    remaining.delete(file.id);
    if (old?.path !== file.path || old.content?.text !== file.content?.text) changes.push({ before: old, after: file });
  }
  for (const file of remaining.values()) changes.push({ before: file, after: null });
  return changes.sort((a, b) => (pathOf(a) < pathOf(b) ? -1 : 1));
}

export function pathsOf(changes: TreeChange[]): string[] {
  const paths = changes.flatMap(({ before, after }) => [before?.path ?? [], after?.path ?? []].flat());
  return unique(paths).sort();
}

function pathOf({ before, after }: TreeChange): string {
  return after?.path ?? before?.path ?? '';
}
