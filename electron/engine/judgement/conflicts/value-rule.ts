import { isContent, type Claim } from '../claims/claims';
import { mentions, type Reading } from '../claims/readings';
import type { Token } from '../../text/tokens';
import { closeness, denial, has, lowered, narrows, type Facet, type Frame, type Rule } from './frames';
import { announcesChange, isSeries, tellsOfEvent } from './guards';

const SECONDS_PER_MONTH = 2_629_800;
export const CALENDAR = new Set(['date', 'month', 'day of the month', 'year', 'weekday']);

/** A month is not 30 days, so the two are never merged. Neither do they conflict. */
export function isAbout(a: Token, b: Token): boolean {
  if (a.value?.dimension !== 'duration' || b.value?.dimension !== 'duration') return a.norm === b.norm;
  const ratio = Number(a.value.amount) / Number(b.value.amount);
  const inMonths = ({ value }: Token): boolean => Number(value?.amount) % SECONDS_PER_MONTH === 0;
  return a.norm === b.norm || (inMonths(a) !== inMonths(b) && Math.abs(ratio - 1) < 0.02);
}

export function bounds({ body }: Claim): string {
  return body
    .filter((token) => token.kind === 'operator' && /^(?:at |至少|最多|[<>≤≥])/.test(token.norm))
    .map((token) => token.norm)
    .join();
}

/** "Six singers are ill" counts some of them. */
export function isSubgroup({ body }: Claim, other: Reading): boolean {
  const verb = body.findIndex(({ kind }) => kind === 'copula');
  if (body[0]?.value?.dimension !== 'number' || verb < 0) return false;
  const predicate = body.slice(verb + 1).filter(({ kind }) => kind === 'word');
  return predicate.length > 0 && !predicate.some(({ norm }) => mentions(other, norm));
}

/** A number without a unit means nothing but by its key or its neighbours: "port 80", "12 students". */
function countSameThing({ a, b, sameKey }: Frame, ofA: Token[], ofB: Token[]): boolean {
  const [x, y] = [ofA[0], ofB[0]];
  if (!x || !y || ofA.length + ofB.length > 2) return false;
  if (sameKey) return true;
  if (a.extra.length > 0 && b.extra.length > 0) return false;
  const neighbours = ({ claim }: Facet, token: Token): Token[] => {
    const words = [...claim.key, ...claim.body.filter(isContent)];
    return words.filter((_, index) => Math.abs(index - words.indexOf(token)) === 1);
  };
  return neighbours(a, x).some((word) => has(neighbours(b, y), word));
}

/** Another number, amount, time or date for the same thing. */
export const valueRule: Rule = (frame) => {
  const { a, b } = frame;
  if (a.claim.values.length === 0 || b.claim.values.length === 0) return null;
  const unmatched = ({ claim }: Facet, other: Facet): Token[] =>
    claim.values.filter(
      (token) =>
        other.claim.values.some(({ value }) => value?.dimension === token.value?.dimension) &&
        !other.reading.claims.some(({ values }) => has(values, token) && !other.reading.entry.statement.table) &&
        !other.claim.values.some((rival) => isAbout(token, rival)),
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
  // What was done on two days was done twice.
  const happened = [a, b].every((facet) => facet.claim.tense !== 'present' && !announcesChange(facet));
  if (happened && figures.length < dimensions.size && !dimensions.has('year') && !dimensions.has('date')) return null;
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
    confidence: lowered(
      confidence,
      twoCases ||
        additive ||
        isSubgroup(a.claim, b.reading) ||
        isSubgroup(b.claim, a.reading) ||
        (dimensions.has('number') && !replaces && !countSameThing(frame, differing(ofA), differing(ofB))) ||
        (tellsOfEvent(frame) && !replaces),
    ),
  };
};
