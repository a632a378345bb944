import { addTo, groupBy, lastAtMost } from '../collections';
import { cosine, createNeighbourIndex, type Neighbour } from '../judgement/models/neighbours';
import type { Memory, Space, TermVector } from './types';

type Search = Space['nearest'];

/** Only a memory's rarest terms are looked up, and only so many holders of each, which keeps the search linear. */
const TERMS_ASKED = 6;
const HOLDERS_MET = 24;
const SHORTLIST = 1.5;

export function termCosine(a: TermVector, b: TermVector): number {
  let sum = 0;
  for (const [term, weight] of a) sum += weight * (b.get(term) ?? 0);
  return Math.min(1, sum);
}

function nearestFirst(a: Neighbour, b: Neighbour): number {
  return b.cosine - a.cosine || a.index - b.index;
}

function searchByTerms(members: Memory[]): Search {
  const postings = new Map<string, number[]>();
  members.forEach(({ terms }, place) => {
    for (const term of terms.keys()) addTo(postings, term, place);
  });
  const indexes = members.map(({ index }) => index);
  const scores = new Float64Array(members.length);
  return ({ terms, index }, count) => {
    const own = lastAtMost(indexes, index);
    const met: number[] = [];
    for (const [term, weight] of [...terms].sort((a, b) => b[1] - a[1]).slice(0, TERMS_ASKED)) {
      const holders = postings.get(term) ?? [];
      const from = Math.max(0, Math.min(lastAtMost(holders, own) - HOLDERS_MET / 2, holders.length - HOLDERS_MET));
      for (const place of holders.slice(from, from + HOLDERS_MET)) {
        if (place === own) continue;
        if (!scores[place]) met.push(place);
        scores[place] = (scores[place] ?? 0) + weight * weight;
      }
    }
    // Score and place in one number, since a typed array sorts much faster.
    const ranked = new Float64Array(met.length);
    met.forEach((place, at) => {
      ranked[at] = Math.round((2 - (scores[place] ?? 0)) * 1e6) * members.length + place;
      scores[place] = 0;
    });
    const found: Neighbour[] = [];
    for (const key of ranked.sort().subarray(0, Math.ceil(count * SHORTLIST))) {
      const other = members[key % members.length];
      if (other) found.push({ index: other.index, cosine: termCosine(terms, other.terms) });
    }
    return found.sort(nearestFirst).slice(0, count);
  };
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
