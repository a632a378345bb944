import { lastAtMost } from '../collections';
import type { Neighbour } from '../text/neighbours';
import { TermIndex } from '../text/term-index';
import type { Memory, Space } from './types';

/** Only a memory's rarest terms are looked up, and only so many holders of each, which keeps the search linear. */
const TERMS_ASKED = 6;
const HOLDERS_MET = 24;
const SHORTLIST = 1.5;

type Query = { id: number; weight: number }[];

/** Memories' term vectors by the terms' numbers, since arrays compare two several times faster than maps do. */
class TermVectors {
  /** Of the members' places. */
  private readonly index = new TermIndex<number>();
  /** The terms and weights of all members, end to end. Those of one lie between its start and the next. */
  private readonly terms: number[] = [];
  private readonly weights: number[] = [];
  private readonly starts = [0];
  /** By place and by term. Both are all zero between calls. */
  private readonly scores: Float64Array;
  private readonly spread: Float64Array;

  constructor(private readonly members: Memory[]) {
    members.forEach(({ terms }, place) => {
      terms.forEach((weight, term) => {
        this.terms.push(this.index.addTerm(place, term));
        this.weights.push(weight);
      });
      this.starts.push(this.terms.length);
    });
    this.scores = new Float64Array(members.length);
    this.spread = new Float64Array(this.index.size + 1);
  }

  /** The terms of the memory, which may be the member at `place`. One that no member holds gets the spare last number. */
  queryOf(memory: Memory, place: number): Query {
    const query: Query = [];
    if (this.members[place] === memory) {
      for (let at = this.starts[place] ?? 0; at < (this.starts[place + 1] ?? 0); at++)
        query.push({ id: this.terms[at] ?? 0, weight: this.weights[at] ?? 0 });
    } else memory.terms.forEach((weight, term) => query.push({ id: this.index.numberOf(term), weight }));
    return query;
  }

  /** The places of those around `own` that share most of the query's rarest terms. */
  shortlist(query: Query, own: number, count: number): number[] {
    const { scores } = this;
    const met: number[] = [];
    for (const { id, weight } of query.toSorted((a, b) => b.weight - a.weight).slice(0, TERMS_ASKED)) {
      const holders = this.index.holders(id);
      const from = Math.max(0, Math.min(lastAtMost(holders, own) - HOLDERS_MET / 2, holders.length - HOLDERS_MET));
      const end = Math.min(holders.length, from + HOLDERS_MET);
      for (let at = from; at < end; at++) {
        const place = holders[at] ?? own;
        if (place === own) continue;
        if (!scores[place]) met.push(place);
        scores[place] = (scores[place] ?? 0) + weight * weight;
      }
    }
    const rank = (place: number): number => Math.round((2 - (scores[place] ?? 0)) * 1e6) * scores.length + place;
    const best = leastOf(met, count, rank);
    for (const place of met) scores[place] = 0;
    return best;
  }

  cosine(query: Query, place: number): number {
    const { terms, weights, spread } = this;
    const start = this.starts[place] ?? 0;
    const end = this.starts[place + 1] ?? 0;
    for (let at = start; at < end; at++) spread[terms[at] ?? 0] = weights[at] ?? 0;
    let sum = 0;
    for (const { id, weight } of query) sum += weight * (spread[id] ?? 0);
    for (let at = start; at < end; at++) spread[terms[at] ?? 0] = 0;
    return Math.min(1, sum);
  }
}

/** The few that rank lowest, in order, without sorting the rest. */
function leastOf(places: number[], count: number, rankOf: (place: number) => number): number[] {
  const least: number[] = [];
  const ranks: number[] = [];
  for (const place of places) {
    const rank = rankOf(place);
    if (least.length === count && rank >= (ranks[count - 1] ?? -Infinity)) continue;
    let at = Math.min(least.length, count - 1);
    for (; at > 0 && (ranks[at - 1] ?? 0) > rank; at--) {
      ranks[at] = ranks[at - 1] ?? 0;
      least[at] = least[at - 1] ?? 0;
    }
    ranks[at] = rank;
    least[at] = place;
  }
  return least;
}

function nearestFirst(a: Neighbour, b: Neighbour): number {
  return b.cosine - a.cosine || a.index - b.index;
}

export function searchByTerms(members: Memory[]): Space['nearest'] {
  const terms = new TermVectors(members);
  const indexes = members.map(({ index }) => index);
  return (memory, count) => {
    const own = lastAtMost(indexes, memory.index);
    const query = terms.queryOf(memory, own);
    return terms
      .shortlist(query, own, Math.ceil(count * SHORTLIST))
      .map((place) => ({ index: indexes[place] ?? 0, cosine: terms.cosine(query, place) }))
      .sort(nearestFirst)
      .slice(0, count);
  };
}
