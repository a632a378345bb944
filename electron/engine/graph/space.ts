import { groupBy } from '../collections';
import { cosine, createNeighbourIndex } from '../text/neighbours';
import { searchByTerms } from './term-search';
import type { Memory, Space } from './types';
import type { TermVector } from './vocabulary';

type Search = Space['nearest'];

export function termCosine(a: TermVector, b: TermVector): number {
  let sum = 0;
  for (const [term, weight] of a) sum += weight * (b.get(term) ?? 0);
  return Math.min(1, sum);
}

function searchByMeaning(members: Memory[], otherwise: Search): Search {
  const embedded = members.filter(({ vector }) => vector);
  const nearest = createNeighbourIndex(embedded.flatMap(({ vector }) => (vector ? [vector] : [])));
  return (memory, count) => {
    if (!memory.vector) return otherwise(memory, count);
    return nearest(memory.vector, count + 1)
      .map((found) => ({ index: embedded[found.index]?.index ?? memory.index, cosine: Math.min(1, found.cosine) }))
      .filter(({ index }) => index !== memory.index)
      .slice(0, count);
  };
}

export function spaceOf(memories: Memory[]): Space {
  const searches = new Map<string | undefined, Search>();
  for (const [scope, members] of groupBy(memories, ({ entry }) => entry.file.scope))
    searches.set(scope, searchByMeaning(members, searchByTerms(members)));
  return {
    cosine: (a, b) => (a.vector && b.vector ? Math.min(1, cosine(a.vector, b.vector)) : termCosine(a.terms, b.terms)),
    nearest: (memory, count) => searches.get(memory.entry.file.scope)?.(memory, count) ?? [],
  };
}
