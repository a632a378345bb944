import type { Claim } from '../claims/claims';
import { isDate } from '../claims/context';
import { totalWeight, type Token } from '../../text/tokens';
import type { State } from '../../text/languages/types';
import { closeness, denial, has, lowered, type Facet, type Frame, type Rule } from './frames';
import { announcesChange } from './guards';

const CONTRARY: Record<State, State[]> = {
  on: ['off'],
  off: ['on', 'open', 'done'],
  open: ['done', 'off'],
  done: ['open', 'off'],
};
export const NO_LONGER = /longer|不再|mehr|больше|já/i;
const NEGATED: Record<State, State> = { on: 'off', off: 'on', open: 'done', done: 'open' };

export function stateOf({ state, negation }: Claim): State | null {
  return state && (negation ? NEGATED[state.is] : state.is);
}

export function stateWords({ state, negation }: Claim): Token[] {
  return [negation, state?.token].filter((token) => !!token).sort((x, y) => x.start - y.start);
}

function valuesDiffer({ a, b }: Frame): boolean {
  const own = ({ claim }: Facet, other: Facet): boolean =>
    claim.values.some((token) => !isDate(token) && !has(other.claim.values, token));
  return own(a, b) && own(b, a);
}

/** Running against stopped, in progress against done. */
export const stateRule: Rule = (frame) => {
  const { a, b } = frame;
  const [stateA, stateB] = [stateOf(a.claim), stateOf(b.claim)];
  if (!stateA || !stateB || !a.claim.state || !b.claim.state || valuesDiffer(frame)) return null;
  const confidence = closeness(frame);
  if (!confidence) return null;
  if (!CONTRARY[stateA].includes(stateB)) return confidence === 'likely' ? 'agree' : null;
  // Done and then stopped can both be true.
  const sequence = [stateA, stateB].includes('done') && [stateA, stateB].includes('off') && !frame.sameKey;
  const checklist =
    [a, b].every(({ reading }) => reading.entry.statement.checked !== undefined) &&
    a.reading.context !== b.reading.context;
  return {
    kind: 'state',
    a: stateWords(a.claim),
    b: stateWords(b.claim),
    confidence: lowered(confidence, sequence || (checklist && a.reading.longTerm && b.reading.longTerm)),
  };
};

/** Still listed under "In progress" or "Active", while the other says that it is over. */
export const listingRule: Rule = (frame) => {
  if (!frame.a.claim.state && !frame.b.claim.state) return null;
  for (const [listed, other] of [
    [frame.a, frame.b],
    [frame.b, frame.a],
  ] as const) {
    const { status } = listed.reading.context;
    const [standing, state] = [status?.cue.state, stateOf(other.claim)];
    if (!status || listed.claim.state || listed.claim !== listed.reading.claims[0] || !other.claim.state) continue;
    if ((standing !== 'open' && standing !== 'on') || (state !== 'done' && state !== 'off')) continue;
    const item = listed.claim.answersKey ? listed.claim.key : listed.claim.terms;
    if (totalWeight(item) < 2 || !item.every((term) => has(listed.shared, term)) || other.extra.length > 0) continue;
    // What is launched may well be active.
    const confidence = lowered('likely', standing === 'on' && state === 'done');
    const [own, others] = [[status], stateWords(other.claim)];
    return listed === frame.a
      ? { kind: 'state', a: own, b: others, confidence }
      : { kind: 'state', a: others, b: own, confidence };
  }
  return null;
};

/** One says so and the other says not, or that it is gone. */
export const polarityRule: Rule = (frame) => {
  const { a, b, shared } = frame;
  const [notA, notB] = [denial(a.claim), denial(b.claim)];
  if (Boolean(notA) === Boolean(notB))
    return a.extra.length + b.extra.length === 0 && a.claim.values.length + b.claim.values.length === 0
      ? 'agree'
      : null;
  const [denying, asserting] = notA ? [a, b] : [b, a];
  // What is denied must be all in what is asserted, and the assertion must not deny it elsewhere.
  if (denying.claim.values.some((token) => !isDate(token) && !has(asserting.claim.values, token))) return null;
  if (
    asserting.reading.claims.some(
      (claim) => denial(claim) && claim.terms.some((term) => has(denying.claim.terms, term)),
    )
  )
    return null;
  if (
    denying.claim.body.some((token) => token.norm === 'only' || token.norm === 'all') &&
    !frame.sameKey &&
    denying.extra.length > 0
  )
    return null;
  // A lone word late in a line is one of a list: "added, changed, removed".
  if (denying.claim.terms.length === 0 && denying.reading.claims.indexOf(denying.claim) > 1) return null;
  const gone =
    denying.claim.state?.is === 'off' || announcesChange(denying) || NO_LONGER.test(denial(denying.claim)?.text ?? '');
  const stillListed =
    gone &&
    asserting.claim.answersKey &&
    !announcesChange(asserting) &&
    denying.extra.every((term) => term.norm === 'use' || term.norm === '用') &&
    shared.some((term) => term.name);
  const close = closeness(frame);
  const confidence = stillListed
    ? 'likely'
    : close &&
      lowered(
        close,
        denying.extra.length > 0 ||
          (asserting.extra.length > 1 && totalWeight(denying.shared) < 2) ||
          (totalWeight(shared) < 2 && !frame.sameKey),
      );
  if (!confidence || (totalWeight(shared) < 1.5 && !stillListed && !frame.sameKey)) return null;
  const sameWords = denying.shared.map((term) => term.norm).join() === asserting.shared.map((term) => term.norm).join();
  const reordered = !sameWords && denying.shared.filter((term) => term.name).length > 1 && !stillListed;
  return { kind: 'polarity', a: notA ? [notA] : [], b: notB ? [notB] : [], confidence: lowered(confidence, reordered) };
};
