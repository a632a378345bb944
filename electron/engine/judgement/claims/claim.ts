import type { Span } from '../../documents/types';
import type { Value } from '../../text/lexicon';

/**
 * One value that a statement gives to one property. Two claims can contradict each other only if they have the same
 * `type` and the same `terms`, so the rules never compare statements that are merely alike.
 */
export interface Claim {
  type: 'figure' | 'name' | 'state' | 'polarity';
  /** The words around the value, as they are compared: the subject and the property. */
  terms: string[];
  /** What sort of value it is, where that matters: a duration, an address. */
  dimension: string;
  /** The value, as it is compared. */
  value: string;
  figures?: Value[];
  /** Where the value stands in the statement's text. Null where no words spell it, as in a plain assertion. */
  span: Span | null;
  /** The words that make the claim, without a key. */
  clause: Span;
  /** The property as it is written, where a key or a column names it. */
  key: string;
  /** How much its terms say by themselves, in words. */
  weight: number;
  /** It has a name among its terms, so it says what it is about wherever it stands. */
  isNamed: boolean;
  /** It means nothing without a subject from its surroundings: "Port: 80", "Lives in Leeds". */
  leans: boolean;
  /** The property may well have several values at once. */
  isWeak: boolean;
  /** A few words that may say which case is meant: "(staging)". */
  aside: string;
  /** It is worded as a change. */
  isChange: boolean;
  /** The terms of the value that it gives as the old one. */
  former: string[];
  /** The statement says nothing else. */
  isWhole: boolean;
}

const SECONDS_PER_MONTH = 2_629_800;

function isRatio(a: Value, b: Value, ratio: number): boolean {
  return Math.abs(Number(a.amount) - ratio * Number(b.amount)) < 1;
}

/** Whether two values are equal, allowing for rounding between units: "a month" and "30 days" do not conflict. */
function isAbout(a: Value, b: Value): boolean {
  if (a.dimension !== b.dimension) return false;
  // A kilobyte is 1,000 or 1,024 bytes.
  if (a.dimension === 'size')
    return [1, 1.024, 1.024 ** 2].some((ratio) => isRatio(a, b, ratio) || isRatio(b, a, ratio));
  if (a.amount === b.amount || a.dimension !== 'duration') return a.amount === b.amount;
  const inMonths = ({ amount }: Value): boolean => Number(amount) % SECONDS_PER_MONTH === 0;
  return inMonths(a) !== inMonths(b) && Math.abs(Number(a.amount) / Number(b.amount) - 1) < 0.02;
}

/** A list that has grown, or a version that is given more exactly, does not exclude the shorter one. */
function isPartOf(part: Value[], whole: Value[]): boolean {
  const refines = (a: Value, b: Value): boolean =>
    /\..*\./.test(`${b.amount}`) && `${b.amount}`.startsWith(`${a.amount}.`);
  return part.every((a) => whole.some((b) => isAbout(a, b) || refines(a, b)));
}

function figuresExclude(a: Value[], b: Value[]): boolean {
  if (isPartOf(a, b) || isPartOf(b, a)) return false;
  // Another day and another hour are another occasion.
  const differ = (dimension: string): boolean =>
    !isPartOf(
      a.filter((value) => value.dimension === dimension),
      b,
    );
  return !(differ('weekday') && differ('time'));
}

const CONTRARY_STATES = ['off on', 'done open', 'off open'];

/** Whether two claims on the same terms cannot both be true. */
export function exclude(a: Claim, b: Claim): boolean {
  if (a.value === b.value) return false;
  if (a.type === 'figure') return figuresExclude(a.figures ?? [], b.figures ?? []);
  if (a.type === 'state') return CONTRARY_STATES.includes([a.value, b.value].sort().join(' '));
  const holds = (whole: string, part: string): boolean =>
    ` ${whole} `.includes(` ${part} `) || `/${whole}/`.includes(`/${part}/`);
  const shortens = (whole: string, part: string): boolean =>
    /^\p{L}{5,}$/u.test(part) && whole.startsWith(part) && !/\P{L}/u.test(whole);
  return ![holds, shortens].some((test) => test(a.value, b.value) || test(b.value, a.value));
}
