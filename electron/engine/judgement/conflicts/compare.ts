import { unlessFruitless } from '../claims/memo';
import { mentions, type Reading } from '../claims/readings';
import { mayBeField } from '../claims/subjects';
import type { Token } from '../../text/tokens';
import { againstProse } from './across-formats';
import { weigh } from './evidence/weigh';
import { facetOf, frameOf, type Difference, type Facet, type Frame, type Rule } from './frames';
import { areComparable, areNeighbours, mayConflict, mayMeet, namesOwnCase } from './guards';
import { replacementRule, substitutionRule } from './name-rules';
import { listingRule, polarityRule, stateRule } from './state-rules';
import { valueRule } from './value-rule';

/** Two statements that disagree, before copies and later journal lines are taken into account. */
export interface Clash {
  a: Reading;
  b: Reading;
  difference: Difference;
  /** The attribute in question, where one side spells it out. */
  key: Token[];
  /** How strong the evidence is, where it was weighed. */
  weight?: number;
}

/** The first that has something to say decides. */
const RULES = [valueRule, stateRule, listingRule, replacementRule, polarityRule, substitutionRule];

function applyRules(frame: Frame): ReturnType<Rule> {
  for (const rule of RULES) {
    const outcome = rule(frame);
    if (outcome) return outcome;
  }
  return null;
}

function mentioned(tokens: Token[], other: Reading): number {
  let count = 0;
  for (const { norm } of tokens) if (mentions(other, norm)) count++;
  return count;
}

function knows({ claims }: Reading, other: Reading): boolean {
  for (const { terms, key } of claims)
    if ((terms.length > 0 && mentioned(terms, other) * 2 >= terms.length) || mentioned(key, other) > 0) return true;
  return false;
}

/** A quick test that spares most candidates the rules: they must share half of a claim, a key, or their subject. */
function overlap(a: Reading, b: Reading): boolean {
  const opening = a.claims[0]?.terms[0];
  return knows(a, b) || knows(b, a) || (opening?.name === true && opening.norm === b.claims[0]?.terms[0]?.norm);
}

function byClaims(a: Reading, b: Reading): Clash | 'agree' | null {
  const relevant = (x: Reading, y: Reading): Facet[] =>
    x.claims.map((claim) => facetOf(x, claim, y)).filter(({ shared, extra }) => extra.length <= shared.length * 2 + 3);
  const facetsA = relevant(a, b);
  const facetsB = facetsA.length > 0 ? relevant(b, a) : [];
  let found: Clash | 'agree' | null = null;
  for (const facetA of facetsA) {
    for (const facetB of facetsB) {
      const frame = frameOf(facetA, facetB);
      const outcome = frame && applyRules(frame);
      if (!frame || !outcome || !areComparable(frame)) continue;
      if (outcome === 'agree') {
        found ??= outcome;
        continue;
      }
      const weak =
        namesOwnCase(frame) ||
        areNeighbours(frame) ||
        (frame.sameKey && mayBeField(a, b)) ||
        [a, b].some(({ entry }) => entry.statement.speaker === 'assistant');
      const difference: Difference = weak ? { ...outcome, confidence: 'possible' } : outcome;
      found = { a, b, difference, key: frame.sameKey && !a.entry.statement.table ? facetA.claim.key : [] };
      if (difference.confidence === 'likely') return found;
    }
  }
  return found;
}

/** Compares two statements claim by claim and, failing that, a labelled value in one with the prose of the other. */
function lineUp(a: Reading, b: Reading): Clash | 'agree' | null {
  if (!overlap(a, b) || !mayConflict(a, b)) return null;
  const found = byClaims(a, b);
  if (found === 'agree' || found?.difference.confidence === 'likely') return found;
  const [forward, backward] = [againstProse(a, b), againstProse(b, a)];
  const difference = forward ?? (backward && { ...backward, a: backward.b, b: backward.a });
  return difference && (!found || difference.confidence === 'likely') ? { a, b, difference, key: [] } : found;
}

/** Lines two statements up and, where that settles nothing, weighs the evidence. */
function settle(a: Reading, b: Reading): Clash | 'agree' | null {
  const found = lineUp(a, b);
  if (found !== 'agree' && found?.difference.confidence === 'likely') return found;
  const weighed = weigh(a, b);
  // Agreeing on one point does not settle what else one of them still waits for.
  if (found === 'agree' && weighed?.difference.kind !== 'state') return found;
  return weighed?.difference.confidence === 'likely' ? weighed : (found ?? weighed);
}

export function compare(a: Reading, b: Reading): Clash | 'agree' | null {
  return mayMeet(a, b) ? unlessFruitless('clash', a, b, settle) : null;
}
