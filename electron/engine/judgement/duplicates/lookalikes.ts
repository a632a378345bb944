import type { Pair } from '../candidates';
import type { Reading } from '../claims/readings';
import { chanceBy, type Features, type Forest } from '../learned/trees';
import fitted from './forest.json';
import { nearnessOf, type Nearness } from './nearest';
import { onlyNarrows, substitutes } from './paraphrases';
import { isMergeable, mayMerge } from './places';
import { resemblanceOf } from './resemblance';
import { termsOf, unmatched, weigh, type Term } from './terms';

/** Two statements that may say the same in other words. */
export interface Lookalike {
  pair: Pair;
  features: Features;
}

/** What `scripts/fit-duplicates.ts` writes for each level. */
export interface Fitted {
  /** The least chance at which a pair is merged. */
  cut: number;
  forest: Forest;
}

const LEAST_NEARNESS = 0.1;
/** In tokens. A longer statement says too much for another to say the same in other words. */
export const LONGEST_REWORDED = 80;
/** Two statements that each hold this share of the other differ in a detail, which a measure of overlap overlooks. */
const NEARLY_VERBATIM = 0.7;
/** From this much shared weight, one more word hardly shows in such a measure. */
const LONG_AGREEMENT = 7;
/** The weight of the words that a statement may have to itself. */
const MOST_REWORDED = 3;

export function describePair(pair: Pair, nearness: Nearness): Lookalike[] {
  const [a, b] = pair;
  if (pair.some(({ tokens }) => tokens.length > LONGEST_REWORDED) || !(mayMerge(a, b) || mayMerge(b, a))) return [];
  return [{ pair, features: resemblanceOf(pair, nearness) }];
}

/** Each statement with the one nearest to it in words. */
export function lookalikesIn(readings: Reading[], isWanted: (pair: Pair) => boolean = () => true): Lookalike[] {
  const nearness = nearnessOf(readings.filter(isMergeable));
  return nearness.standings
    .pairs(LEAST_NEARNESS)
    .filter(isWanted)
    .flatMap((pair) => describePair(pair, nearness));
}

function sharesOf([a, b]: Pair): { share: number; weight: number }[] {
  const held = (own: Reading, other: Reading): { share: number; weight: number } => {
    const all = weigh(termsOf(own).own);
    const weight = all - weigh(unmatched(own, other));
    return { share: weight / all, weight };
  };
  return [held(a, b), held(b, a)];
}

export function isNearlyVerbatim(pair: Pair): boolean {
  return sharesOf(pair).every(({ share }) => share > NEARLY_VERBATIM);
}

/** "Bram took over from Odile as treasurer" holds every word of "Odile is treasurer". */
function addsParty(fuller: Reading, other: Reading): boolean {
  const isParty = ({ role, token }: Term): boolean => role === 'name' || /^\p{Lu}/u.test(token.text);
  const hasName = termsOf(other).own.some(({ role }) => role === 'name');
  return hasName && unmatched(other, fuller).length === 0 && unmatched(fuller, other).some(isParty);
}

/** Pairs that look the most alike when they differ. Only the rules, which read them word by word, may merge them. */
export function isDeceptive({ pair }: Lookalike): boolean {
  const [a, b] = pair;
  return (
    a.context === b.context ||
    pair.every(({ entry }) => entry.statement.table) ||
    pair.some(({ qualifiers }) => qualifiers.has('change')) ||
    substitutes(a, b) ||
    [addsParty, onlyNarrows].some((adds) => adds(a, b) || adds(b, a)) ||
    (isNearlyVerbatim(pair) && sharesOf(pair).some(({ weight }) => weight >= LONG_AGREEMENT))
  );
}

function hasFewOwnWords([a, b]: Pair): boolean {
  return weigh(unmatched(a, b)) <= MOST_REWORDED && weigh(unmatched(b, a)) <= MOST_REWORDED;
}

/**
 * Whether so little is left over that it may be wording. Overlap alone takes two remarks on one theme for the same
 * remark, and cannot tell two events or two subjects apart.
 */
export function differsLittle({ pair, features }: Lookalike): boolean {
  const { ownValueMost, pastMost, oneSlot, bothOpenAlone } = features;
  return hasFewOwnWords(pair) && !ownValueMost && !pastMost && !(oneSlot && bothOpenAlone);
}

/** Chinese is compared by the character, so that unlike words seem to overlap. */
export function isOpenToWords(lookalike: Lookalike): boolean {
  const inCharacters = lookalike.pair.some(({ tokens }) => tokens.some(({ shape }) => shape === 'character'));
  return !inCharacters && !lookalike.features.vetoed && differsLittle(lookalike) && !isDeceptive(lookalike);
}

/** Those that a fitted model takes for duplicates, best first. */
export function likeliest<Kind extends Lookalike>(lookalikes: Kind[], { cut, forest }: Fitted): Kind[] {
  return lookalikes
    .map((lookalike) => ({ lookalike, chance: chanceBy(forest, lookalike.features) }))
    .filter(({ chance }) => chance >= cut)
    .sort((x, y) => y.chance - x.chance)
    .map(({ lookalike }) => lookalike);
}

/** The pairs that say the same, as far as their words can tell. */
export function likelyRewordings(readings: Reading[]): Pair[] {
  return likeliest(lookalikesIn(readings, hasFewOwnWords), fitted as Fitted)
    .filter(isOpenToWords)
    .map(({ pair }) => pair);
}
