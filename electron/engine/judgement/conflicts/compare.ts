import type { Reading } from '../claims/readings';
import type { Token } from '../claims/tokens';
import { facetOf, frameOf, type Difference } from './frames';
import { areComparable, mayConflict, namesOwnCase } from './guards';
import { applyRules } from './rules';

/** Two statements that disagree, before copies and later journal lines are taken into account. */
export interface Clash {
  a: Reading;
  b: Reading;
  difference: Difference;
  /** The attribute in question, where one side spells it out. */
  key: Token[];
}

/** Compares two statements claim by claim. */
export function compare(a: Reading, b: Reading): Clash | 'agree' | null {
  const relevant = (x: Reading, y: Reading): ReturnType<typeof facetOf>[] =>
    x.claims.map((claim) => facetOf(x, claim, y)).filter(({ shared, extra }) => extra.length <= shared.length * 2 + 3);
  const facetsA = relevant(a, b);
  if (facetsA.length === 0 || !mayConflict(a, b)) return null;
  const facetsB = relevant(b, a);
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
      const weak = namesOwnCase(frame) || [a, b].some(({ entry }) => entry.statement.speaker === 'assistant');
      const difference: Difference = weak ? { ...outcome, confidence: 'possible' } : outcome;
      found = { a, b, difference, key: frame.sameKey && !a.entry.statement.table ? facetA.claim.key : [] };
      if (difference.confidence === 'likely') return found;
    }
  }
  return found;
}
