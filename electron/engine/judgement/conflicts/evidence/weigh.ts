import type { Reading } from '../../claims/readings';
import type { Token } from '../../../text/tokens';
import { jobOf } from '../../language/topics';
import type { Clash } from '../compare';
import { doubtsAbout, leastDoubt, type Case } from './doubts';
import { otherAnswer, otherHolder, otherName, replaced } from './names';
import { charged, otherQuantity } from './quantities';
import { removed } from './removal';
import { denied, finished, lifted, opposed, widened } from './standing';
import { coverage, hasTopic, isFiledUnder, isLight, knows, rarityOf, sumsUp, tellsOfChange, type View } from './views';

const OPPOSERS = [
  otherQuantity,
  finished,
  removed,
  denied,
  opposed,
  replaced,
  otherName,
  otherHolder,
  otherAnswer,
  lifted,
  charged,
  widened,
];
const LIKELY = 1.7;
const POSSIBLE = 1.2;
/** Two claims that share less of their words than this, between them, are not looked at. */
const LEAST_KNOWN = 0.65;
/** Beyond this, more shared words prove nothing: look-alikes share the most. */
const MOST_SHARED = 2.2;

function focusOf({ claim }: View): Token[] {
  return claim.lead.length > 0 && claim.terms.length < 3 ? [...claim.lead, ...claim.terms] : claim.terms;
}

/** The words that put two claims on the same point, each counted by its rarity and by how near it stands. */
function sharedWeight({ x, y }: Case): number {
  const counted = new Map<string, number>();
  for (const [view, facing] of [
    [x, y],
    [y, x],
  ] as const) {
    const tokens = [...view.claim.lead, ...view.claim.terms, ...view.claim.values, ...view.claim.former];
    tokens.forEach((token, index) => {
      if (!knows(view.other, token)) return;
      const near = hasTopic(facing.claim.terms, token) && view.claim.terms.includes(token);
      // One character in common is mostly chance.
      const alone =
        token.shape === 'character' &&
        token.text.length === 1 &&
        ![tokens[index - 1], tokens[index + 1]].some((next) => next && knows(view.other, next));
      const weight =
        rarityOf(token, view.reading) *
        (isLight(token) ? 0.6 : 1) *
        (near ? 1 : 0.75) *
        (alone || token.kind === 'value' ? 0.5 : 1);
      counted.set(token.topic, Math.max(weight, counted.get(token.topic) ?? 0));
    });
  }
  return [...counted.values()].reduce((sum, weight) => sum + weight, 0);
}

export function supportFor(found: Case): Record<string, number> {
  const { x, y, opposition } = found;
  const covered = (view: View): number =>
    coverage(
      focusOf(view).filter(
        (token) => opposition.kind === 'removed' || (!opposition.a.includes(token) && !opposition.b.includes(token)),
      ),
      view.other,
    );
  const [ofX, ofY] = [covered(x), covered(y)];
  return {
    strength: opposition.strength,
    shared: Math.min(sharedWeight(found), MOST_SHARED) * 0.7,
    covered: Math.max(ofX, ofY) + Math.min(ofX, ofY) * 0.4,
    change: tellsOfChange(x) !== tellsOfChange(y) ? 0.5 : 0,
    placed: isFiledUnder(x) || isFiledUnder(y) ? 0.3 : 0,
    summary: sumsUp(x.reading, y.reading) || sumsUp(y.reading, x.reading) ? 0.7 : 0,
  };
}

export function total(weights: Record<string, number>): number {
  return Object.values(weights).reduce((sum, weight) => sum + weight, 0);
}

/** The claims that have a word in common with the other statement, and how much of each that is. */
function touching(reading: Reading, other: Reading): { view: View; known: number }[] {
  const found: { view: View; known: number }[] = [];
  const summed = sumsUp(other, reading);
  for (const claim of reading.claims) {
    let shared = 0;
    let named = summed;
    for (const word of claim.terms) {
      const isKnown = knows(other, word);
      if (isKnown) shared++;
      named ||= isKnown ? word.name : claim.answersKey && jobOf(word.norm) !== undefined;
    }
    named ||= claim.former.some((word) => knows(other, word));
    const leans = claim.terms.length < 3 && claim.lead.some((word) => knows(other, word));
    if (shared > 0 || named || leans)
      found.push({ view: { reading, claim, other }, known: named || leans ? 1 : shared / claim.terms.length });
  }
  return found;
}

/** What opposes any two claims that share at least so much of their words. */
export function casesBetween(a: Reading, b: Reading, leastKnown: number): Case[] {
  const cases: Case[] = [];
  const oppose = (x: View, y: View): void => {
    for (const opposer of OPPOSERS) {
      const opposition = opposer(x, y);
      if (opposition) cases.push({ x, y, opposition });
    }
  };
  const inA = touching(a, b);
  const inB = inA.length > 0 ? touching(b, a) : [];
  for (const x of inA) {
    for (const y of inB) {
      if (x.known + y.known < leastKnown) continue;
      oppose(x.view, y.view);
      oppose(y.view, x.view);
    }
  }
  return cases;
}

export function clashOf(a: Reading, b: Reading, { x, opposition }: Case, weight: number): Clash {
  const [own, others] = x.reading === a ? [opposition.a, opposition.b] : [opposition.b, opposition.a];
  const confidence = weight >= LIKELY ? 'likely' : 'possible';
  return { a, b, difference: { kind: opposition.kind, a: own, b: others, confidence }, key: [], weight };
}

/**
 * For statements that are worded too differently to be lined up: finds what opposes any two of their claims, and
 * weighs the signs that they are on the same point against the signs that they are not.
 */
export function weigh(a: Reading, b: Reading): Clash | null {
  let best: Clash | null = null;
  for (const found of casesBetween(a, b, LEAST_KNOWN)) {
    const least: number = best?.weight ?? POSSIBLE;
    const support = total(supportFor(found));
    if (support <= least || support - leastDoubt(found) <= least) continue;
    const weight = support - total(doubtsAbout(found));
    if (weight > least) best = clashOf(a, b, found, weight);
  }
  return best;
}
