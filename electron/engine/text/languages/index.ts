import { chinese } from './chinese';
import { dutch } from './dutch';
import { english } from './english';
import { french } from './french';
import { german } from './german';
import { italian } from './italian';
import { japanese } from './japanese';
import { korean } from './korean';
import { portuguese } from './portuguese';
import { russian } from './russian';
import { spanish } from './spanish';
import type { Language, Phrases } from './types';

/** Known well enough to tell which differences of wording change nothing. */
export const FULL_LANGUAGES: readonly Language[] = [english, chinese];

/** Where two list one word, the later has its way. */
export const LANGUAGES: readonly Language[] = [
  ...[spanish, portuguese, french, italian, german, dutch, russian, japanese, korean],
  ...FULL_LANGUAGES,
];

export function phrasesIn(list: Phrases = ''): string[] {
  return list
    .split(',')
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

export function anyOf(patterns: readonly string[]): string {
  return patterns.join('|');
}
