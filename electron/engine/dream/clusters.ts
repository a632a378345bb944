import { groupBy } from '../collections';
import type { MemoryGraph, MemoryNode } from '../graph/types';

const RESONANT_FROM = 5;
const MOST_RESONANT = 300;
const STRONG_ABOVE = 0.3;
const SMALLEST = 3;
/** Unbounded, chains of synapses join a real root into one cluster that is about nothing. */
const LARGEST = 12;
const LEAST_LIKENESS = { terms: 0.2, vectors: 0.45 };

/** Union-find over the strong synapses between the most resonant nodes, the most alike pairs first. */
export function resonantClusters(graph: MemoryGraph, isEligible: (node: MemoryNode) => boolean): MemoryNode[][] {
  const ranked = graph.nodes.filter(isEligible).sort((a, b) => b.resonance - a.resonance);
  // In an old or quiet root little reaches the bar, and its livelier half stands in.
  const bar = Math.min(RESONANT_FROM, ranked[Math.floor(ranked.length / 2)]?.resonance ?? 0);
  const resonant = ranked.filter(({ resonance }) => resonance >= bar).slice(0, MOST_RESONANT);
  const sets = new Map(resonant.map((node) => [node.id, [node]]));
  const pairs = graph.synapses.flatMap((synapse) => {
    const [a, b] = [graph.byId.get(synapse.a), graph.byId.get(synapse.b)];
    if (!a || !b || !sets.has(a.id) || !sets.has(b.id) || synapse.strength <= STRONG_ABOVE) return [];
    const likeness = graph.cosine(a, b);
    return likeness >= LEAST_LIKENESS[a.vector ? 'vectors' : 'terms'] ? { a, b, likeness } : [];
  });
  for (const { a, b } of pairs.sort((x, y) => y.likeness - x.likeness)) {
    const [left = [], right = []] = [sets.get(a.id), sets.get(b.id)];
    if (left === right || left.length + right.length > LARGEST) continue;
    const least = LEAST_LIKENESS[a.vector ? 'vectors' : 'terms'];
    if (meanLikeness(graph, left, right) < least * 0.75) continue;
    left.push(...right);
    for (const { id } of right) sets.set(id, left);
  }
  return [...groupBy(resonant, ({ id }) => sets.get(id)).values()].filter(({ length }) => length >= SMALLEST);
}

export function meanLikeness(graph: MemoryGraph, left: MemoryNode[], right: MemoryNode[]): number {
  const cosines = left.flatMap((a) => right.map((b) => graph.cosine(a, b)));
  return cosines.reduce((sum, cosine) => sum + cosine, 0) / cosines.length;
}
