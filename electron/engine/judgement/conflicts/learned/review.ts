import type { Reading } from '../../claims/readings';
import { chanceBy, type Forest } from '../../learned/trees';
import type { Clash } from '../compare';
import type { Difference } from '../frames';
import { mayMeet } from '../guards';
import fitted from './model.json';
import { nearestPairs } from './nearest';
import { suspicionOf, type Suspicion } from './suspicion';

export interface ConflictModel {
  forest: Forest;
  /** The chance from which a pair is likely. */
  cut: number;
}

/** Written by `scripts/fit-conflicts.ts`. */
export const CONFLICT_MODEL = fitted as ConflictModel;

/** The parts of the cut from which a pair is worth showing, and under which a weighed one is no longer likely. */
const POSSIBLE = 0.75;
const DOUBTFUL = 0.5;
/** A pair is looked at if either statement has the other among so many nearest. */
const NEAREST = 3;
/** The odds of a pair that is not plain are scaled by this: they carry less well from one writer to another. */
const VAGUE = 0.25;
/** In statements. Among fewer, being the nearest means little. Among more, more pairs are alike by chance. */
const FAMILIAR = { least: 60, most: 400 };
/** Beyond this, the odds would be too low for the model to add anything. */
const MOST_REVIEWED = 4000;

export function* suspicionsIn(readings: Reading[]): Generator<Suspicion> {
  for (const near of nearestPairs(readings, mayMeet)) {
    const suspicion = Math.min(...near.ranks) < NEAREST ? suspicionOf(near) : null;
    if (suspicion) yield suspicion;
  }
}

function pairKey({ a, b }: Clash): string {
  return `${a.id} ${b.id}`;
}

function scaled(chance: number, odds: number): number {
  return (chance * odds) / (chance * odds + 1 - chance);
}

/** The rules' clashes, with the model's word on each statement's nearest. What was lined up stands. */
export function reviewed(clashes: Clash[], readings: Reading[], { forest, cut }: ConflictModel): Clash[] {
  const size = readings.length;
  if (size > MOST_REVIEWED) return clashes;
  const familiarity = Math.min(1, size / FAMILIAR.least, FAMILIAR.most / size);
  const found = new Map(clashes.map((clash) => [pairKey(clash), clash]));
  for (const { features, clash, plain } of suspicionsIn(readings)) {
    const settle = (confidence: Difference['confidence'], weight: number): void => {
      found.set(pairKey(clash), { ...clash, difference: { ...clash.difference, confidence }, weight });
    };
    const chance = chanceBy(forest, features);
    const here = scaled(chance, familiarity);
    if (clash.difference.confidence === 'likely') {
      if (clash.weight !== undefined && size >= FAMILIAR.least && chance < cut * DOUBTFUL) settle('possible', chance);
    } else if (scaled(here, plain ? 1 : VAGUE) >= cut) settle('likely', here);
    else if (here >= cut * POSSIBLE) settle('possible', here);
  }
  return [...found.values()];
}
