import type { Claim } from '../../claims/claims';
import type { Reading } from '../../claims/readings';
import { totalWeight, type Token } from '../../../text/tokens';
import { DUTIES, OUTCOME, PERMITS, areOpposites, hasOpposite } from '../../../text/lexicon';
import { denial } from '../frames';
import { NO_LONGER, stateOf, stateWords } from '../state-rules';
import { coverage, hasTopic, isLight, knows, phraseFrom, sumsUp, tellsOfChange, type Opposer } from './views';

function says({ claims }: Reading, ...states: string[]): boolean {
  return claims.some((claim) => states.includes(stateOf(claim) ?? ''));
}

/** Still to do in one, by its words or its heading, and over in the other. */
export const finished: Opposer = (open, over) => {
  const { status } = open.reading.context;
  const listed = status?.cue.state === 'open' && open.claim === open.reading.claims[0] && !open.claim.state;
  if ((!listed && stateOf(open.claim) !== 'open') || says(open.reading, 'done', 'off')) return null;
  const outcome = [...over.claim.key, ...over.claim.body].find(({ text }) => OUTCOME.test(text));
  const stillOpen = over.reading.claims.some(
    (claim) => stateOf(claim) === 'open' && (!outcome || claim === over.claim),
  );
  if (stillOpen || (over.claim.negation && !over.claim.state)) return null;
  // "Finished the logo for the new site" ends a step, and not the work.
  const end = over.claim.state?.token ?? outcome;
  const object = end?.shape === 'word' ? phraseFrom(over.claim.body, over.claim.body.indexOf(end) + 1, 1) : [];
  if (object.length > 0 && coverage(object, open.reading) === 0) return null;
  const a = listed ? [status] : stateWords(open.claim);
  if (over.claim.state && stateOf(over.claim) !== 'on')
    return { kind: 'state', a, b: stateWords(over.claim), strength: stateOf(over.claim) === 'done' ? 0.1 : -0.2 };
  const isHabit =
    over.reading.longTerm &&
    over.claim.body.some(({ kind, cue, shape }) => kind === 'copula' && !cue.past && shape === 'word');
  const happened =
    outcome &&
    !isHabit &&
    !hasTopic(
      open.reading.tokens.filter(({ start }) => start < (a[0]?.start ?? 0)),
      outcome,
    );
  return happened && coverage(open.claim.terms, over.reading) >= 0.3
    ? { kind: 'state', a, b: [outcome], strength: 0 }
    : null;
};

/** Denied or forbidden in one, and stated or allowed in the other. */
export const denied: Opposer = (denying, asserting) => {
  const { body, terms, values } = denying.claim;
  const not = body.find(({ kind }) => kind === 'negation');
  if (!not || denying.claim.state || denial(asserting.claim) || asserting.claim.tense === 'past') return null;
  const scope = [...terms, ...values].filter(
    (token) => body.includes(token) && token.start > not.start && (!isLight(token) || knows(asserting.reading, token)),
  );
  const [head] = scope;
  if (!head || !hasTopic([...asserting.claim.terms, ...asserting.claim.values], head)) return null;
  const allows = asserting.claim.body.some(({ norm }) => PERMITS.has(norm));
  if (asserting.reading.claims.some((claim) => denial(claim) && hasTopic(claim.terms, head))) return null;
  const known = coverage(scope, asserting.reading);
  // "Never without asking" and "ask first" are one rule.
  if (!denying.claim.negation || known < 0.7) return null;
  const strength =
    known * 2 - 2.6 + (allows ? 0.4 : 0) + (NO_LONGER.test(not.text) ? 0.5 : 0) - (totalWeight(scope) < 1.5 ? 0.3 : 0);
  return { kind: 'polarity', a: [not], b: [], strength };
};

/** The "no" of "no need to ask". */
function waiver({ claims }: Reading): Token | undefined {
  const waives = ({ negation, body }: Claim): boolean =>
    negation !== null && body.some(({ norm, start }) => start > negation.start && DUTIES.has(norm));
  return claims.find(waives)?.negation ?? undefined;
}

/** A ban or a duty in one, and in the other the news that it no longer holds. */
export const lifted: Opposer = (rule, news) => {
  const binds = rule.claim.body.find(({ kind, norm }) => kind === 'negation' || norm === 'must' || norm === '必须');
  if (!binds || rule.claim.state || tellsOfChange(rule) || rule.claim.tense !== 'present') return null;
  if (rule.reading.tokens.some(({ norm }) => PERMITS.has(norm) && norm !== '能') && binds.kind === 'negation')
    return null;
  const allows = news.claim.negation ? undefined : news.claim.body.find(({ norm }) => PERMITS.has(norm));
  const waived = waiver(news.reading);
  const asksLeave = rule.reading.tokens.some(({ norm, topic }) => DUTIES.has(norm) || topic === '#approval');
  const isNews = tellsOfChange(news) || news.reading.claims.some(({ qualifiers }) => qualifiers.has('change'));
  const signs =
    Number(Boolean(allows) && (binds.kind === 'negation' || Boolean(waived))) +
    Number(Boolean(waived) && asksLeave) +
    Number(isNews);
  const sign = allows ?? waived;
  if (!sign || signs < 2 || (news.claim.negation && news.claim.negation !== waived)) return null;
  const known = coverage([...rule.claim.terms, ...rule.claim.values], news.reading);
  return { kind: 'lifted', a: [binds], b: [sign], strength: known - 0.2 + (signs - 2) * 0.4 };
};

/** The only one in one, and one of several in the other. */
export const widened: Opposer = (sole, more) => {
  const only = sole.claim.body.find(({ norm }) => norm === 'only' || norm === '只' || norm === '唯一');
  if (!only || sole.claim.negation || more.claim.negation || more.reading.tokens.some(({ norm }) => norm === only.norm))
    return null;
  const added = more.claim.body.find(({ cue, norm }) => cue.qualifier === 'additive' || norm === 'second');
  const known = coverage(sole.claim.terms, more.reading);
  return added && known >= 0.6 ? { kind: 'name', a: [only], b: [added], strength: 0 } : null;
};

/** A word in one, and its opposite in the other. */
export const opposed: Opposer = (x, y) => {
  if (x.reading.id > y.reading.id || (x.claim.negation ?? y.claim.negation)) return null;
  for (const a of x.claim.terms) {
    if (!hasOpposite(a.norm) || knows(y.reading, a) || a === x.claim.terms[0]) continue;
    const changes =
      tellsOfChange(x) || tellsOfChange(y) || sumsUp(x.reading, y.reading) || sumsUp(y.reading, x.reading);
    const b = y.claim.terms.find((term, index) => index > 0 && areOpposites(a.norm, term.norm));
    if (b && !knows(x.reading, b)) return { kind: 'name', a: [a], b: [b], strength: changes ? 0 : -0.8 };
  }
  return null;
};
