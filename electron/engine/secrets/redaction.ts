import type { Span } from '../documents/types';
import { findSecrets, inOrder, patternOf } from './secrets';

/** A bare word, which means nothing special in Markdown, YAML, a URL or a JSON string. */
export const REDACTED = 'REDACTED';

/** A shorter value, away from its label, may well be a year or a word. */
const SHORTEST_UNMISTAKABLE = 8;

export function secretsIn(text: string): string[] {
  return findSecrets(text).map(({ start, end }) => text.slice(start, end));
}

/** Finds where these secrets stand in a text. Unlike a mask it guesses nothing, since what it finds is overwritten. */
export function createLocator(secrets: Iterable<string>): (text: string) => Span[] {
  const values = new Set(secrets);
  const pattern = patternOf([...values].filter(({ length }) => length >= SHORTEST_UNMISTAKABLE));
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
