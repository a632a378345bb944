import { hashOf } from '../../engine/fingerprint';
import type { TreeChange } from '../../engine/tree/changes';

/** Identifies a diff by the lines that it adds and removes, so that an edit elsewhere in a file does not alter it. */
export function sealOf(changes: TreeChange[]): string {
  const diffs = changes.map(({ before, after }) => {
    const [old, next] = [linesOf(before), linesOf(after)];
    return [before?.path, after?.path, without(old, next), without(next, old)];
  });
  return hashOf(JSON.stringify(diffs));
}

/** A new file's `doc-id` is made from the clock, and so differs in every plan. */
function linesOf(file: TreeChange['after']): string[] {
  return file?.content?.text.replace(/^doc-id: .*$/m, 'doc-id').split('\n') ?? [];
}

function without(lines: string[], others: string[]): string[] {
  const spare = new Map<string, number>();
  for (const line of others) spare.set(line, (spare.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const left = spare.get(line) ?? 0;
    spare.set(line, left - 1);
    return left <= 0;
  });
}
