import { anyOf, LANGUAGES } from './languages';
import type { Language, Phrases, Sign } from './languages/types';
import { IS_UNSPACED, WORD_END, WORD_START } from './pieces';

/** The source of a regular expression for some cues, in every language. In a spaced script they match whole words only. */
export function cueSource(pick: (language: Language) => Phrases | undefined): string {
  const lists = LANGUAGES.flatMap((language) => pick(language) ?? []).map((list) => anyOf(list.split(/,\s+/)));
  const spaced = anyOf(lists.filter((list) => !IS_UNSPACED.test(list)));
  const unspaced = lists.filter((list) => IS_UNSPACED.test(list));
  return `(?:${anyOf([String.raw`(?:${WORD_START}|(?=n't))(?:${spaced})(?:${WORD_END}|(?<![\wÀ-ɏЀ-ӿ]))`, ...unspaced])})`;
}

function patternOf(sign: Sign): RegExp {
  return new RegExp((sign === 'leaning' ? '^' : '') + cueSource(({ signs }) => signs[sign]), 'iu');
}

const NAMES = new Set(LANGUAGES.flatMap(({ signs }) => Object.keys(signs) as Sign[]));

export const SIGNS = Object.fromEntries([...NAMES].map((sign) => [sign, patternOf(sign)])) as Record<Sign, RegExp>;
