import { chinese } from './chinese';
import { english } from './english';
import type { Language, Phrases } from './types';

/** All apply at once, since memory files mix languages within a line. */
export const LANGUAGES: readonly Language[] = [english, chinese];

export function phrasesIn(list: Phrases): string[] {
  return list
    .split(',')
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

export function anyOf(patterns: readonly string[]): string {
  return patterns.join('|');
}
