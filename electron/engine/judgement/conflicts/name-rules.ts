import { isContent } from '../claims/claims';
import { mentions } from '../claims/readings';
import { settingOf } from '../claims/subjects';
import { totalWeight, type Token } from '../../text/tokens';
import { COMMON_ATTRIBUTES, MANY_VALUED, areOpposites } from '../../text/lexicon';
import { denial, has, lowered, narrows, type Difference, type Facet, type Rule } from './frames';
import { tellsOfEvent } from './guards';

const LONGEST_NAME = 6;

/** One says that it moved on from the very thing that the other still gives. */
export const replacementRule: Rule = ({ a, b, shared }) => {
  if (a.claim.former.length === 0 && b.claim.former.length === 0) return null;
  for (const [newer, older] of [
    [a, b],
    [b, a],
  ] as const) {
    const old = older.claim.terms.filter((term) => has(newer.claim.former, term));
    const fresh = newer.extra.filter((term) => term.start > (newer.claim.former[0]?.start ?? 0) || term.name);
    if (old.length === 0 || old.length < newer.claim.former.length || fresh.length === 0 || denial(older.claim))
      continue;
    if (fresh.some((term) => mentions(older.reading, term.norm)) || older.claim.former.length > 0) continue;
    const isMove = newer.claim.qualifiers.has('change') || old.every((term) => term.name);
    const confidence = lowered(
      'likely',
      !isMove || shared.every((term) => has(old, term)) || (narrows(older) && !older.claim.answersKey),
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
export const substitutionRule: Rule = (frame) => {
  const { a, b, sameKey } = frame;
  if (
    Boolean(a.claim.negation) !== Boolean(b.claim.negation) ||
    a.claim.qualifiers.has('additive') ||
    b.claim.qualifiers.has('additive')
  )
    return null;
  if (!sameKey && (a.claim.answersKey || b.claim.answersKey || a.claim.terms[0]?.norm !== b.claim.terms[0]?.norm))
    return null;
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

  // Each only repeats the name in its own heading.
  if (
    ofA.some(({ norm }) => a.reading.context.terms.has(norm)) &&
    ofB.some(({ norm }) => b.reading.context.terms.has(norm))
  )
    return null;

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
  const subject = slot.before.slice(0, hinge ? slot.before.lastIndexOf(hinge) : 0).filter(isContent);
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
