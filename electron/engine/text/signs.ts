import { anyOf, LANGUAGES } from './languages/index';
import type { JournalCues, Phrases, Sign } from './languages/types';

/** A phrase in a spaced script matches whole words only. */
function sourceOf(list: Phrases): string {
  const phrases = anyOf(list.split(/,\s+/));
  return /\p{sc=Han}/u.test(list) ? phrases : String.raw`(?:\b|(?=n't))(?:${phrases})(?:\b|(?<!\w))`;
}

/** The source of a regular expression for some cues, in every language. */
export function cueSource(pick: (cues: JournalCues) => Phrases): string {
  return `(?:${anyOf(LANGUAGES.map(({ journal }) => sourceOf(pick(journal))))})`;
}

export function cuePattern(pick: (cues: JournalCues) => Phrases, flags = ''): RegExp {
  return new RegExp(cueSource(pick), `iu${flags}`);
}

export function openingPattern(pick: (cues: JournalCues) => Phrases): RegExp {
  return new RegExp(`^${cueSource(pick)}`, 'iu');
}

const SIGN_NAMES = Object.keys(LANGUAGES[0]?.journal.signs ?? {}) as Sign[];

export const SIGNS = Object.fromEntries(
  SIGN_NAMES.map((sign) => [sign, cuePattern(({ signs }) => signs[sign])]),
) as Record<Sign, RegExp>;

export function signsIn(text: string): Set<Sign> {
  return new Set(SIGN_NAMES.filter((sign) => SIGNS[sign].test(text)));
}
