import { groupBy } from '../collections';
import { pairKey } from '../graph/stored';
import type { MemoryNode } from '../graph/types';
import type { Threads } from './threads';
import type { Night } from './types';

const RESONANT_FROM = 5;
const MOST_RESONANT = 300;
const STRONG_ABOVE = 0.3;
const SMALLEST = 3;
/** Unbounded, chains of synapses join a real root into one cluster that is about nothing. */
const LARGEST = 12;
const LEAST_LIKENESS = { terms: 0.2, vectors: 0.45 };

/** Union-find over the most resonant nodes, the most alike pairs first. */
export function resonantClusters({ graph, isQuotable }: Night, themes: Threads): MemoryNode[][] {
  const ranked = graph.nodes.filter(isQuotable).sort((a, b) => b.resonance - a.resonance);
  // In an old or quiet root few nodes reach `RESONANT_FROM`, so the threshold drops until nine tenths of them do.
  const bar = Math.min(RESONANT_FROM, ranked[Math.floor(ranked.length * 0.9)]?.resonance ?? 0);
  const resonant = ranked.filter(({ resonance }) => resonance >= bar).slice(0, MOST_RESONANT);
  const least = LEAST_LIKENESS[resonant[0]?.vector ? 'vectors' : 'terms'];
  const strong = new Set(
    graph.synapses.flatMap(({ a, b, strength }) => (strength > STRONG_ABOVE ? pairKey(a, b) : [])),
  );
  // Only near copies earn a semantic synapse, so words in common join two memories as well.
  const areJoined = (a: MemoryNode, b: MemoryNode): boolean =>
    a.entry.file.scope === b.entry.file.scope && (strong.has(pairKey(a.id, b.id)) || themes.sharedWords(a, b) >= 2);
  const pairs = resonant.flatMap((a, at) =>
    resonant.slice(at + 1).flatMap((b) => {
      const likeness = themes.likeness(a, b);
      return likeness >= least && areJoined(a, b) ? { a, b, likeness } : [];
    }),
  );
  const sets = new Map(resonant.map((node) => [node, [node]]));
  for (const { a, b } of pairs.sort((x, y) => y.likeness - x.likeness)) {
    const [left = [], right = []] = [sets.get(a), sets.get(b)];
    if (left === right || left.length + right.length > LARGEST) continue;
    if (meanLikeness(themes, left, right) < least * 0.7) continue;
    left.push(...right);
    for (const node of right) sets.set(node, left);
  }
  return [...groupBy(resonant, (node) => sets.get(node)).values()].filter(({ length }) => length >= SMALLEST);
}

export function meanLikeness(themes: Threads, left: MemoryNode[], right: MemoryNode[]): number {
  const cosines = left.flatMap((a) => right.map((b) => themes.likeness(a, b)));
  return cosines.reduce((sum, cosine) => sum + cosine, 0) / cosines.length;
}
