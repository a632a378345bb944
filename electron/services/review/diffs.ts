import type { FileDiff } from '@shared/plan';
import type { TreeChange } from '../../engine/tree/changes';
import type { TreeFile } from '../../engine/tree/tree-file';

export function fileDiffs(changes: TreeChange[], mask: (text: string) => string): FileDiff[] {
  const textOf = (file: TreeFile | null): string | null => file && mask(file.content?.text ?? '');
  return changes.map(({ before, after }) => ({
    pathBefore: before?.path ?? null,
    pathAfter: after?.path ?? null,
    before: textOf(before),
    after: textOf(after),
  }));
}
