import type { HistoryStep } from './steps';

/**
 * The versions that may be dropped, in the order in which they go: those that were replaced longest ago first, and
 * the last versions of deleted files after all others. What the root holds now is not among them.
 */
export function dropOrder(steps: HistoryStep[], current: Record<string, string>): string[] {
  const replaced = new Set<string>();
  const lastOfDeleted = new Map<string, string>();
  for (const { from, to, before } of steps.flatMap(({ files }) => files)) {
    if (from === null || before === null) continue;
    // A version that came back is as old as its latest replacement.
    replaced.delete(before);
    replaced.add(before);
    lastOfDeleted.delete(from);
    if (to === null && !Object.hasOwn(current, from)) lastOfDeleted.set(from, before);
  }
  const [last, inUse] = [new Set(lastOfDeleted.values()), new Set(Object.values(current))];
  return [...[...replaced].filter((hash) => !last.has(hash)), ...last].filter((hash) => !inUse.has(hash));
}
