import type { Pair } from '../candidates';
import type { Reading } from '../claims/readings';
import { termsOf } from './terms';

/** A feature that more statements have than this is not looked up, which keeps the search linear. */
const MOST_HOLDERS = 30;
const STEM = 4;
/** Rarity is reckoned as if a small root had this many more statements. */
const UNSEEN = 100;

/** The two best scores of each statement, from which to tell how far a pair stands out. */
export class Standings {
  private readonly places = new Map<Reading, { partner: Reading; best: number; next: number }>();

  add(reading: Reading, partner: Reading, score: number): void {
    const place = this.places.get(reading);
    if (!place || score > place.best) this.places.set(reading, { partner, best: score, next: place?.best ?? 0 });
    else place.next = Math.max(place.next, score);
  }

  /** The score of the best partner that a statement has besides this one. */
  rivalOf(reading: Reading, partner: Reading): number {
    const place = this.places.get(reading);
    return (place?.partner === partner ? place.next : place?.best) ?? 0;
  }

  /** Each statement with its best partner, each pair once. */
  pairs(least: number): Pair[] {
    return [...this.places].flatMap(([reading, { partner, best }]): Pair[] => {
      if (best < least) return [];
      if (reading.id < partner.id) return [[reading, partner]];
      return this.places.get(partner)?.partner === reading ? [] : [[partner, reading]];
    });
  }
}

function featuresOf(reading: Reading): Set<string> {
  const features = new Set<string>();
  for (const { keys, idea, role, token } of termsOf(reading).own) {
    const [key = ''] = keys;
    if (role === 'glue') continue;
    features.add(idea ?? key).add(role === 'value' ? `=${key}` : `~${token.topic.slice(0, STEM)}`);
  }
  return features;
}

/** Statements as bags of terms and stems, each weighted by its rarity. */
export interface Nearness {
  standings: Standings;
  cosine(a: Reading, b: Reading): number;
  /** About 1 for a term that only two statements have. */
  rarity(feature: string): number;
}

export function nearnessOf(readings: Reading[]): Nearness {
  const bags = new Map(readings.map((reading) => [reading, featuresOf(reading)]));
  const holders = new Map<string, Reading[]>();
  for (const [reading, bag] of bags)
    for (const feature of bag) if (!holders.get(feature)?.push(reading)) holders.set(feature, [reading]);
  const size = readings.length + UNSEEN;
  const rarity = (feature: string): number => Math.log(size / (holders.get(feature)?.length ?? 1)) / Math.log(size / 2);
  const mass = (features: Iterable<string>): number => [...features].reduce((sum, each) => sum + rarity(each) ** 2, 0);
  const lengths = new Map([...bags].map(([reading, bag]) => [reading, Math.sqrt(mass(bag)) || 1]));
  const scale = (a: Reading, b: Reading): number => (lengths.get(a) ?? 1) * (lengths.get(b) ?? 1);

  const standings = new Standings();
  for (const [reading, bag] of bags) {
    const shared = new Map<Reading, number>();
    for (const feature of bag) {
      const others = holders.get(feature) ?? [];
      const weight = rarity(feature) ** 2;
      if (others.length <= MOST_HOLDERS)
        for (const other of others) shared.set(other, (shared.get(other) ?? 0) + weight);
    }
    for (const [other, weight] of shared)
      if (other !== reading && other.context.file.scope === reading.context.file.scope)
        standings.add(reading, other, weight / scale(reading, other));
  }
  const cosine = (a: Reading, b: Reading): number =>
    mass([...(bags.get(a) ?? [])].filter((feature) => bags.get(b)?.has(feature))) / scale(a, b);
  return { standings, cosine, rarity };
}
