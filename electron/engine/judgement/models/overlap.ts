import { isContent } from '../claims/claims';
import { mentions, type Reading } from '../claims/readings';
import { weightOf } from '../../text/tokens';

/** What two statements share in words, weighted by how rare each word is. */
export interface Overlap {
  /** The share of a statement's words that the other mentions, for whichever has more of it. */
  most: number;
  least: number;
  /** The weight of the shared words. One that few other statements have counts about 1. */
  weight: number;
}

export function createOverlap(readings: Reading[]): (a: Reading, b: Reading) => Overlap {
  const counts = new Map<string, number>();
  for (const { norms } of readings) for (const norm of norms) counts.set(norm, (counts.get(norm) ?? 0) + 1);
  const size = readings.length + 100;
  const rarity = (norm: string): number => Math.log(size / (counts.get(norm) ?? 1)) / Math.log(size / 2);
  const known = (reading: Reading, other: Reading): [shared: number, all: number] => {
    let [shared, all] = [0, 0];
    const seen = new Set<string>();
    for (const token of reading.tokens) {
      if (!isContent(token) || token.value || seen.has(token.norm)) continue;
      seen.add(token.norm);
      const weight = weightOf(token) * rarity(token.norm);
      all += weight;
      if (other.norms.has(token.norm)) shared += weight;
      else if (mentions(other, token.norm)) shared += weight / 2;
    }
    return [shared, all || 1];
  };
  return (a, b) => {
    const [[ofA, allA], [ofB, allB]] = [known(a, b), known(b, a)];
    return {
      most: Math.max(ofA / allA, ofB / allB),
      least: Math.min(ofA / allA, ofB / allB),
      weight: Math.max(ofA, ofB),
    };
  };
}
