import type { Span } from '../documents/types';
import { findSecrets, inOrder, patternOf } from './secrets';
import { REDACTED } from './types';

export { REDACTED };

/** Away from its label, such a value may well be a year or a word: "postgres". */
const MISTAKABLE = /^(?:.{0,7}|[A-Z]?[a-z]{0,12})$/;

export function secretsIn(text: string): string[] {
  return findSecrets(text).map(({ start, end }) => text.slice(start, end));
}

/** Finds where these secrets stand in a text. Unlike a mask it guesses nothing, since what it finds is overwritten. */
export function createLocator(secrets: Iterable<string>): (text: string) => Span[] {
  const values = new Set(secrets);
  const pattern = patternOf([...values].filter((value) => !MISTAKABLE.test(value)));
  return (text) => {
    if (values.has(text)) return [{ start: 0, end: text.length }];
    const labelled = findSecrets(text).filter(({ start, end }) => values.has(text.slice(start, end)));
    const repeated = pattern ? [...text.matchAll(pattern)] : [];
    return inOrder([
      ...labelled,
      ...repeated.map(({ index, 0: value }) => ({ start: index, end: index + value.length })),
    ]);
  };
}
