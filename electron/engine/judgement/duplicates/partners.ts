import type { Pair } from '../candidates';
import type { Reading } from '../claims/readings';
import { termsOf } from './terms';

/** A run that more statements have than this is a turn of phrase. */
const MOST_HOLDERS = 4;

/** Pairs that share two neighbouring ideas in other words, which an index of words cannot find. */
export function equivalentPairs(readings: Reading[]): Pair[] {
  const holders = new Map<string, Reading[]>();
  const pairs: Pair[] = [];
  for (const reading of readings) {
    const terms = termsOf(reading).own.filter(({ weight }) => weight > 0);
    const partners = new Set<Reading>();
    for (const [index, term] of terms.entries()) {
      const next = terms[index + 1];
      if (!next || (term.idea ?? next.idea) === undefined) continue;
      const run = `${reading.context.file.scope} ${term.idea ?? term.keys[0]} ${next.idea ?? next.keys[0]}`;
      const earlier = holders.get(run) ?? [];
      if (earlier.length >= MOST_HOLDERS) continue;
      for (const partner of earlier) if (partner !== reading) partners.add(partner);
      holders.set(run, [...earlier, reading]);
    }
    for (const partner of partners) pairs.push([partner, reading]);
  }
  return pairs;
}
