import { isContent, type Claim } from '../claims/claims';
import { isDate } from '../claims/context';
import { mentions } from '../claims/readings';
import { settingOf } from '../claims/subjects';
import { totalWeight, type Token } from '../claims/tokens';
import { COMMON_ATTRIBUTES, MANY_VALUED, areOpposites } from '../language/lexicon';
import type { State } from '../language/types';
import { has, narrows, type Difference, type Facet, type Frame } from './frames';
import { announcesChange, isSeries, tellsOfEvent } from './guards';

/** Finds a difference, finds that the claims agree, or has nothing to say. */
type Rule = (frame: Frame) => Difference | 'agree' | null;

const CALENDAR = new Set(['date', 'month', 'day of the month', 'year', 'weekday']);
const CONTRARY: Record<State, State[]> = {
  on: ['off'],
  off: ['on', 'open', 'done'],
  open: ['done', 'off'],
  done: ['open', 'off'],
};
const NEGATED: Record<State, State> = { on: 'off', off: 'on', open: 'done', done: 'open' };
const LONGEST_NAME = 6;

/** How surely two claims are about the same attribute, by the words that only one has. */
function closeness(frame: Frame): Difference['confidence'] | null {
  const { a, b, shared, sameKey } = frame;
  const [common, extraA, extraB] = [totalWeight(shared), totalWeight(a.extra), totalWeight(b.extra)];
  const anchored =
    common >= 1.5 ||
    sameKey ||
    (a.claim.state !== null && b.claim.state !== null) ||
    shared.some((term) => term.name) ||
    [a, b].some(({ claim, reading }) => claim.answersKey || reading.context.terms.size > 0);
  if (extraA + extraB === 0) return anchored ? 'likely' : 'possible';
  const [narrowA, narrowB] = [narrows(a), narrows(b)];
  if (narrowA && narrowB) return sameKey ? 'possible' : null;
  if (sameKey) return 'likely';
  const [least, most] = [Math.min(extraA, extraB), Math.max(extraA, extraB)];
  const keyed = [a, b].some(({ claim, extra }) => claim.answersKey && extra.length === 0);
  const fits = least === 0 ? common >= (keyed ? 1.5 : 2) && most <= common : common >= 3 && most * 3 <= common;
  if (fits && !narrowA && !narrowB) return 'likely';
  return common >= 2 && least * 2 <= common && most <= common * 2 ? 'possible' : null;
}

function lowered(confidence: Difference['confidence'], doubt: boolean): Difference['confidence'] {
  return doubt ? 'possible' : confidence;
}

function bounds({ body }: Claim): string {
  return body
    .filter((token) => token.kind === 'operator' && /^(?:at |至少|最多|[<>≤≥])/.test(token.norm))
    .map((token) => token.norm)
    .join();
}

/** Another number, amount, time or date for the same thing. */
const valueRule: Rule = (frame) => {
  const { a, b } = frame;
  const unmatched = ({ claim }: Facet, other: Facet): Token[] =>
    claim.values.filter(
      (token) =>
        other.claim.values.some(({ value }) => value?.dimension === token.value?.dimension) &&
        !other.reading.claims.some(({ values }) => has(values, token) && !other.reading.entry.statement.table) &&
        !has(other.claim.values, token),
    );
  const [ofA, ofB] = [unmatched(a, b), unmatched(b, a)];
  const dimensions = new Set(
    ofA.flatMap(({ value }) =>
      ofB.some((token) => token.value?.dimension === value?.dimension) ? [value?.dimension ?? ''] : [],
    ),
  );
  if (Boolean(denial(a.claim)) !== Boolean(denial(b.claim))) return null;
  if (a.claim.state && b.claim.state && a.claim.state.is !== b.claim.state.is) return null;
  if (dimensions.size === 0)
    return a.claim.values.some((token) => has(b.claim.values, token)) &&
      a.extra.length + b.extra.length === 0 &&
      !a.claim.state
      ? 'agree'
      : null;

  const replaces = ofA.some((token) => has(b.claim.former, token)) || ofB.some((token) => has(a.claim.former, token));
  const confidence = replaces && !(narrows(a) && narrows(b)) ? 'likely' : closeness(frame);
  if (!confidence || (bounds(a.claim) && bounds(b.claim) && bounds(a.claim) !== bounds(b.claim))) return null;
  const figures = [...dimensions].filter((dimension) => !CALENDAR.has(dimension));
  if (a.claim.negation && figures.length === 0) return null;
  const measured = figures.some((dimension) => dimension !== 'time' && dimension !== 'duration');
  if (measured && (figures.length < dimensions.size || isSeries(frame))) return null;
  const onlyOneHas = (x: Facet, y: Facet): boolean =>
    x.claim.values.some(
      ({ value }) =>
        CALENDAR.has(value?.dimension ?? '') &&
        !y.claim.values.some((token) => CALENDAR.has(token.value?.dimension ?? '')),
    );
  const twoCases =
    !frame.sameKey &&
    !replaces &&
    (figures.length + Math.sign(dimensions.size - figures.length) > 1 || onlyOneHas(a, b) || onlyOneHas(b, a));
  const additive = a.claim.qualifiers.has('additive') || b.claim.qualifiers.has('additive');
  const differing = (tokens: Token[]): Token[] => tokens.filter(({ value }) => dimensions.has(value?.dimension ?? ''));
  return {
    kind: 'value',
    a: differing(ofA),
    b: differing(ofB),
    confidence: lowered(confidence, twoCases || additive || (tellsOfEvent(frame) && !replaces)),
  };
};

function stateOf({ state, negation }: Claim): State | null {
  return state && (negation ? NEGATED[state.is] : state.is);
}

function stateWords({ state, negation }: Claim): Token[] {
  return [negation, state?.token].filter((token) => !!token).sort((x, y) => x.start - y.start);
}

function valuesDiffer({ a, b }: Frame): boolean {
  const own = ({ claim }: Facet, other: Facet): boolean =>
    claim.values.some((token) => !isDate(token) && !has(other.claim.values, token));
  return own(a, b) && own(b, a);
}

/** Running against stopped, in progress against done. */
const stateRule: Rule = (frame) => {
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

function denial({ negation, state }: Claim): Token | null {
  if (state?.is === 'off') return negation ? null : state.token;
  return negation;
}

/** One says so and the other says not, or that it is gone. */
const polarityRule: Rule = (frame) => {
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
  const gone =
    denying.claim.state?.is === 'off' ||
    announcesChange(denying) ||
    /longer|不再/.test(denial(denying.claim)?.text ?? '');
  const stillListed =
    gone &&
    asserting.claim.answersKey &&
    denying.extra.every((term) => term.norm === 'use' || term.norm === '用') &&
    shared.some((term) => term.name);
  const close = closeness(frame);
  const confidence = stillListed
    ? 'likely'
    : close && lowered(close, denying.extra.length > 0 || (totalWeight(shared) < 2 && !frame.sameKey));
  if (!confidence || (totalWeight(shared) < 1.5 && !stillListed && !frame.sameKey)) return null;
  const sameWords = denying.shared.map((term) => term.norm).join() === asserting.shared.map((term) => term.norm).join();
  const reordered = !sameWords && denying.shared.filter((term) => term.name).length > 1 && !stillListed;
  return { kind: 'polarity', a: notA ? [notA] : [], b: notB ? [notB] : [], confidence: lowered(confidence, reordered) };
};

/** One says that it moved on from the very thing that the other still gives. */
const replacementRule: Rule = ({ a, b, shared }) => {
  for (const [newer, older] of [
    [a, b],
    [b, a],
  ] as const) {
    const old = older.claim.terms.filter((term) => has(newer.claim.former, term));
    const fresh = newer.extra.filter((term) => term.start > (newer.claim.former[0]?.start ?? 0) || term.name);
    if (old.length === 0 || old.length < newer.claim.former.length || fresh.length === 0 || denial(older.claim))
      continue;
    if (fresh.some((term) => mentions(older.reading, term.norm)) || older.claim.former.length > 0) continue;
    const confidence = lowered(
      'likely',
      shared.every((term) => has(old, term)) || (narrows(older) && !older.claim.answersKey),
    );
    return newer === a
      ? { kind: 'replaced', a: fresh, b: old, confidence }
      : { kind: 'replaced', a: old, b: fresh, confidence };
  }
  return null;
};

function wording({ claim }: Facet): Token[] {
  return claim.body.filter((token) => token.kind !== 'filler' && token.cue.qualifier !== 'change');
}

/** What is left of each clause without the words that both begin and end with. */
function slots(a: Token[], b: Token[]): { before: Token[]; a: Token[]; b: Token[]; after: Token[] } {
  let head = 0;
  while (head < a.length && a[head]?.norm === b[head]?.norm) head++;
  let tail = 0;
  while (tail < Math.min(a.length, b.length) - head && a.at(-1 - tail)?.norm === b.at(-1 - tail)?.norm) tail++;
  return {
    before: a.slice(0, head),
    a: a.slice(head, a.length - tail),
    b: b.slice(head, b.length - tail),
    after: a.slice(a.length - tail),
  };
}

/** The same key or the same sentence, with another name or word in the place of its value. */
const substitutionRule: Rule = (frame) => {
  const { a, b, sameKey } = frame;
  if (
    Boolean(a.claim.negation) !== Boolean(b.claim.negation) ||
    a.claim.qualifiers.has('additive') ||
    b.claim.qualifiers.has('additive')
  )
    return null;
  if (!sameKey && (a.claim.answersKey || b.claim.answersKey)) return null;
  const slot = slots(wording(a), wording(b));
  const [ofA, ofB] = [slot.a.filter(isContent), slot.b.filter(isContent)];
  if (ofA.length === 0 || ofB.length === 0 || Math.max(totalWeight(ofA), totalWeight(ofB)) > LONGEST_NAME) return null;
  const difference = (likely: boolean): Difference => ({
    kind: 'name',
    a: slot.a,
    b: slot.b,
    confidence: likely ? 'likely' : 'possible',
  });
  if (ofA.length === 1 && ofB.length === 1 && areOpposites(ofA[0]?.norm ?? '', ofB[0]?.norm ?? '')) {
    return sameKey || (slot.before.some(isContent) && !a.claim.negation)
      ? difference(a.reading.context !== b.reading.context)
      : null;
  }
  const isKnown = (tokens: Token[], { reading }: Facet): boolean =>
    tokens.every((token) => reading.claims.some(({ body }) => has(body, token)));
  if (
    a.claim.negation ||
    isKnown(ofA, b) ||
    isKnown(ofB, a) ||
    [...slot.a, ...slot.b].some((token) => token.kind === 'copula' || token.cue.state)
  )
    return null;
  if ([...a.claim.key, ...slot.before].some((token) => !token.name && MANY_VALUED.has(token.norm))) return null;
  if (ofA.every((token) => token.value) || ofB.every((token) => token.value)) return null;

  const named = ofA.every((token) => token.name) && ofB.every((token) => token.name);
  const short = totalWeight(ofA) <= 2 && totalWeight(ofB) <= 2;
  const overlap = ofA.some((token) => has(ofB, token));
  const listed = a.reading.context === b.reading.context;
  if (sameKey) {
    // "Ada: designer" and "Ada: lives in Porto" are two facts about Ada, not two values.
    const aboutSomeone = a.claim.key.every((token) => token.name) && !a.reading.entry.statement.table;
    const single = [a, b].every(({ reading }) => reading.claims.length === 1 || reading.entry.statement.table);
    const isAttribute = totalWeight(a.claim.key) >= 2 || a.claim.key.some((token) => COMMON_ATTRIBUTES.has(token.norm));
    const sure = named || (short && single && isAttribute && !overlap && settingOf(a.reading, b.reading) === 'same');
    return named || short ? difference(sure && !listed && !aboutSomeone) : null;
  }
  // The value of a sentence comes last. A difference before that is another subject.
  const hinge = slot.before.findLast((token) => !token.name);
  const subject = slot.before.slice(0, slot.before.lastIndexOf(hinge ?? ofA[0]!)).filter(isContent);
  const completesValue = slot.after.every((token) => token.kind === 'word' && (token.name || slot.after.length === 1));
  if (
    !hinge ||
    !completesValue ||
    (subject.length === 0 && !slot.before[0]?.name) ||
    totalWeight(slot.before.filter(isContent)) < 2
  )
    return null;
  const defines = hinge.kind === 'copula' || (hinge.norm === 'of' && hinge === slot.before.at(-1));
  const startsNamed = (ofA[0]?.name && ofB[0]?.name) === true;
  if (!startsNamed && !defines) return short && hinge.kind === 'relation' ? difference(false) : null;
  const describes = hinge.kind === 'copula' && !startsNamed && subject.every((token) => token.name);
  return describes
    ? null
    : difference(!listed && (defines || !tellsOfEvent(frame)) && (startsNamed || subject.some((token) => token.name)));
};

/** Still listed under "In progress" or "Active", while the other says that it is over. */
const listingRule: Rule = (frame) => {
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

const RULES = [valueRule, stateRule, listingRule, replacementRule, polarityRule, substitutionRule];

export function applyRules(frame: Frame): ReturnType<Rule> {
  for (const rule of RULES) {
    const outcome = rule(frame);
    if (outcome) return outcome;
  }
  return null;
}
