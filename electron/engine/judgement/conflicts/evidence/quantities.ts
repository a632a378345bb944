import type { Claim } from '../../claims/claims';
import type { Reading } from '../../claims/readings';
import type { Token } from '../../../text/tokens';
import { normsOf } from '../../../text/lexicon';
import { denial, has } from '../frames';
import { CALENDAR, bounds, isAbout, isSubgroup } from '../value-rule';
import { hasTopic, isLight, knows, phraseFrom, tellsOfChange, type Opposer, type View } from './views';

const FREE = new Set(normsOf('free, 免费'));

/** What a value counts or measures: the words on either side of it, or its key. */
function measured({ body, key }: Claim, value: Token): Token[] {
  const at = body.indexOf(value);
  const reach = body[at + 1]?.shape === 'character' ? 1 : 2;
  const before = body.slice(0, at).findLast((token) => token.kind === 'word' && !token.cue.qualifier);
  return [...(before ? [before] : key), ...phraseFrom(body, at + 1, 1).slice(0, reach)];
}

/** Both numbers stand before the same word: a unit that is not listed, or the thing counted. */
function sameUnit(x: Claim, a: Token, y: Claim, b: Token): boolean {
  const [unit, other] = [x.body[x.body.indexOf(a) + 1], y.body[y.body.indexOf(b) + 1]];
  return unit?.kind === 'word' && unit.topic === other?.topic;
}

/** "17 million" for 16,777,216. */
function isRounded(round: Token, exact: Token): boolean {
  const [x, y] = [round.value?.amount, exact.value?.amount];
  if (typeof x !== 'number' || typeof y !== 'number' || y < 1000 || round.value?.dimension !== 'number') return false;
  return x === Number(y.toPrecision(2));
}

/** "By 22:00" is when something ends, and no rival of when it starts. */
function isLatest({ body }: Claim, time: Token): boolean {
  return /^(?:by|until|till)$/i.test(body[body.indexOf(time) - 1]?.text ?? '');
}

function inForce(reading: Reading, value: Token): boolean {
  return reading.claims.some(({ values }) => values.some((token) => isAbout(token, value)));
}

/** A day that has passed says when something happened, and is not what the statement holds to be so. */
function isStamp({ claim, reading }: View, token: Token): boolean {
  if (!CALENDAR.has(token.value?.dimension ?? '')) return false;
  if (claim.terms.length === 0) return true;
  const before = claim.body.slice(0, claim.body.indexOf(token)).findLast(({ kind }) => kind !== 'value');
  if (before && /^(?:since|from|of|自|从)$/i.test(before.text)) return true;
  const moves =
    tellsOfChange({ claim, reading, other: reading }) && (before?.norm === 'to' || before?.kind === 'becomes');
  const verb = claim.body.slice(0, claim.body.indexOf(token)).findLast(({ kind }) => kind === 'word');
  if (verb && isLight(verb) && verb.text.endsWith('s')) return false;
  return !moves && (claim.tense !== 'present' || claim.state !== null);
}

function ownValues(view: View): Token[] {
  return view.claim.values.filter((token) => !inForce(view.other, token) && !isStamp(view, token));
}

function countOf({ claims }: Reading, { value }: Token): number {
  return claims.flatMap(({ values }) => values).filter((token) => token.value?.dimension === value?.dimension).length;
}

/** Another number, amount, time or date of the same kind. */
export const otherQuantity: Opposer = (x, y) => {
  if (x.reading.id > y.reading.id || x.claim.values.length === 0 || y.claim.values.length === 0) return null;
  if (Boolean(denial(x.claim)) !== Boolean(denial(y.claim)) && !bounds(x.claim) && !bounds(y.claim)) return null;
  if (bounds(x.claim) && bounds(y.claim) && bounds(x.claim) !== bounds(y.claim)) return null;
  let best: ReturnType<Opposer> = null;
  const [ofX, ofY] = [ownValues(x), ownValues(y)];
  for (const a of ofX) {
    for (const b of ofY) {
      const dimension = a.value?.dimension ?? '';
      if (dimension !== b.value?.dimension) continue;
      if (isRounded(a, b) || isRounded(b, a)) continue;
      const replaces = has(x.claim.former, b) || has(y.claim.former, a);
      const [nearA, nearB] = [measured(x.claim, a), measured(y.claim, b)];
      const alike = nearA.some((token) => hasTopic(nearB, token));
      if (dimension === 'number' && !alike && !replaces) continue;
      if (CALENDAR.has(dimension) && (x.claim.negation ?? y.claim.negation)) continue;
      const crowded = countOf(x.reading, a) > 1 || countOf(y.reading, b) > 1;
      const vague = (dimension === 'frequency' || dimension === 'weekday') && !tellsOfChange(x) && !tellsOfChange(y);
      // Another day and another figure are two occasions.
      const onOwnDays = [ofX, ofY].every((own) => own.some(({ value }) => CALENDAR.has(value?.dimension ?? '')));
      const strength =
        (replaces ? 1.5 : 0) +
        (alike ? 0.3 : 0) +
        (dimension === 'number' && sameUnit(x.claim, a, y.claim, b) ? 0.3 : 0) -
        (crowded && !alike ? 0.6 : 0) -
        (dimension === 'number' && (isSubgroup(x.claim, y.reading) || isSubgroup(y.claim, x.reading)) ? 2 : 0) -
        (dimension === 'time' && isLatest(x.claim, a) !== isLatest(y.claim, b) ? 0.6 : 0) -
        (vague ? 0.4 : 0) -
        (onOwnDays && !CALENDAR.has(dimension) ? 1 : 0);
      const whole = (own: Token[], token: Token): Token[] =>
        CALENDAR.has(dimension) ? own.filter(({ value }) => CALENDAR.has(value?.dimension ?? '')) : [token];
      if (!best || strength > best.strength) best = { kind: 'value', a: whole(ofX, a), b: whole(ofY, b), strength };
    }
  }
  return best;
};

/** Free in one, and at a price in the other. */
export const charged: Opposer = (free, paid) => {
  const word = free.claim.terms.find(({ norm }) => FREE.has(norm));
  const price = paid.claim.values.find(({ value }) => value?.dimension.startsWith('amount'));
  if (!word || !price || free.claim.negation || knows(paid.reading, word)) return null;
  if (free.reading.claims.some(({ values }) => values.length > 0)) return null;
  return { kind: 'name', a: [word], b: [price], strength: 0 };
};
