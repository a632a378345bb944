import type { Reading } from '../claims/readings';
import type { Token } from '../../text/tokens';
import { isIn, termsOf, type Term } from './terms';

/** A rule that one thing waits for another. */
interface Gate {
  waits: Term[];
  first: Term[];
}

function split(reading: Reading, pivot: Token): [before: Term[], after: Term[]] {
  const terms = termsOf(reading).own.filter(({ weight, token }) => weight > 0 && token !== pivot);
  return [terms.filter(({ end }) => end <= pivot.start), terms.filter(({ end }) => end > pivot.start)];
}

function negativeGate(reading: Reading): Gate | null {
  const pivot = reading.tokens.find(({ text }) => /^(?:until|without|unless)$/i.test(text));
  const negations = reading.tokens.filter((token) => token.kind === 'negation' && token !== pivot);
  if (!pivot || negations.length !== 1 || (negations[0]?.start ?? 0) > pivot.start) return null;
  const [waits, first] = split(reading, pivot);
  return { waits, first };
}

function positiveGate(reading: Reading): Gate | null {
  const pivot = reading.tokens.find(({ text }) => text === 'before');
  if (!pivot || reading.tokens.some(({ kind, cue }) => kind === 'negation' || cue.qualifier === 'conditional'))
    return null;
  const [first, waits] = split(reading, pivot);
  return { waits, first };
}

/** "No firing until the pots are dry" and "Dry the pots before firing" are one rule, though only one is negated. */
export function setSameGate(a: Reading, b: Reading): boolean {
  const negative = negativeGate(a) ?? negativeGate(b);
  const positive = negative && (positiveGate(a) ?? positiveGate(b));
  if (!negative || !positive) return false;
  const meet = (x: Term[], y: Term[]): boolean => {
    const keys = new Set(x.flatMap((term) => term.keys));
    return y.some((term) => isIn(keys, term));
  };
  return (
    meet(negative.waits, positive.waits) &&
    meet(negative.first, positive.first) &&
    !meet(negative.first, positive.waits)
  );
}
