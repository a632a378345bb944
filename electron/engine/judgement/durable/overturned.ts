import { memoized } from '../../collections';
import type { Day } from '../../documents/types';
import { candidatePairs } from '../candidates';
import { datingOf } from '../dating';
import type { Reading } from '../claims/readings';
import { compare } from '../conflicts/compare';
import type { Entry } from '../types';

/** Sorts journal lines by when they were written. */
export function momentOf(entry: Entry, today: Day): string {
  return `${datingOf(entry, today)?.day ?? ''} ${entry.file.path.replace(/\.\w+$/, '')} ${String(entry.statement.start).padStart(9)}`;
}

/** The facts that a later journal line contradicts, found by judging each as if it were long-term memory already. */
export function overturned(facts: Set<Reading>, readings: Reading[], today: Day): Set<Entry> {
  const pool = readings
    .filter((reading) => !reading.longTerm)
    .map((reading, id) => ({ ...reading, id, longTerm: facts.has(reading) }));
  const lastSaid = memoized(({ entry, repeats }: Reading) => momentOf(repeats.at(-1) ?? entry, today));
  const found = new Set<Entry>();
  for (const [a, b] of candidatePairs(pool)) {
    const [earlier, later] = lastSaid(a) < lastSaid(b) ? [a, b] : [b, a];
    if (!earlier.longTerm || found.has(earlier.entry)) continue;
    const outcome = compare(earlier, later);
    if (outcome && outcome !== 'agree' && outcome.difference.confidence === 'likely') found.add(earlier.entry);
  }
  return found;
}
