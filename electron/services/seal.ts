import { hashOf } from '../engine/fingerprint';
import type { FileChange } from '../engine/tree/changes';

/** Identifies a diff by the lines that it adds and removes, so that an edit elsewhere in a file does not alter it. */
export function sealOf(changes: FileChange[]): string {
  const diffs = changes.map(({ before, after }) => {
    const [old, next] = [before?.content?.text.split('\n') ?? [], after?.content?.text.split('\n') ?? []];
    return [before?.path, after?.path, without(old, next), without(next, old)];
  });
  return hashOf(JSON.stringify(diffs));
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
