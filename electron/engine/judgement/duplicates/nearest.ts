import { addTo } from '../../collections';
import type { Pair } from '../candidates';
import { perStatement } from '../claims/memo';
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

const featuresOf = perStatement((reading): string[] => {
  const features = new Set<string>();
  for (const { keys, idea, role, token } of termsOf(reading).own) {
    const [key = ''] = keys;
    if (role === 'glue') continue;
    features.add(idea ?? key).add(role === 'value' ? `=${key}` : `~${token.topic.slice(0, STEM)}`);
  }
  return [...features];
});

/** Statements as bags of terms and stems, each weighted by its rarity. */
export interface Nearness {
  standings: Standings;
  cosine(a: Reading, b: Reading): number;
  /** About 1 for a term that only two statements have. */
  rarity(feature: string): number;
}

export function nearnessOf(readings: Reading[]): Nearness {
  const holders = new Map<string, number[]>();
  readings.forEach((reading, index) => {
    for (const feature of featuresOf(reading)) addTo(holders, feature, index);
  });
  const size = readings.length + UNSEEN;
  const rarity = (feature: string): number => Math.log(size / (holders.get(feature)?.length ?? 1)) / Math.log(size / 2);
  const mass = (features: string[]): number => features.reduce((sum, each) => sum + rarity(each) ** 2, 0);
  const lengthOf = (reading: Reading): number => Math.sqrt(mass(featuresOf(reading))) || 1;
  const lengths = Float64Array.from(readings, lengthOf);

  const standings = new Standings();
  const shared = new Float64Array(readings.length);
  readings.forEach((reading, own) => {
    const met: number[] = [];
    for (const feature of featuresOf(reading)) {
      const others = holders.get(feature) ?? [];
      if (others.length > MOST_HOLDERS) continue;
      const weight = rarity(feature) ** 2;
      for (const index of others) {
        if (shared[index] === 0) met.push(index);
        shared[index] = (shared[index] ?? 0) + weight;
      }
    }
    for (const index of met) {
      const other = readings[index];
      if (other && index !== own && other.context.file.scope === reading.context.file.scope)
        standings.add(reading, other, (shared[index] ?? 0) / ((lengths[own] ?? 1) * (lengths[index] ?? 1)));
      shared[index] = 0;
    }
  });
  const members = new Set(readings);
  const cosine = (a: Reading, b: Reading): number => {
    if (!members.has(a) || !members.has(b)) return 0;
    const others = featuresOf(b);
    return mass(featuresOf(a).filter((feature) => others.includes(feature))) / (lengthOf(a) * lengthOf(b));
  };
  return { standings, cosine, rarity };
}
