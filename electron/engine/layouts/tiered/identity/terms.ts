import { FULL_LANGUAGES, phrasesIn } from '../../../text/languages';

const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  FULL_LANGUAGES.flatMap(({ fillers, copulas, negations, relations, operators = [] }) =>
    [fillers, copulas, negations, ...relations, ...operators].flatMap(phrasesIn),
  ),
);

/** What a text is about: rough stems of its content words, and pairs of Han characters. */
export function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  for (const [run] of text.toLowerCase().matchAll(/\p{Script=Han}+|(?:(?!\p{Script=Han})\p{L}){3,}/gu)) {
    if (/^\p{Script=Han}/u.test(run)) for (let at = 0; at + 2 <= run.length; at++) terms.add(run.slice(at, at + 2));
    else if (!FUNCTION_WORDS.has(run)) terms.add(stem(run));
  }
  return terms;
}

function stem(word: string): string {
  return word.replace(/(?<=.{2})ies$/, 'y').replace(/(?<=.{3})(?:ings?|ed|es|e|(?<!s)s)$/, '');
}

/** The share of `topic` that `terms` holds, from 0 to 1. */
export function coverage(topic: Set<string>, terms: Set<string>): number {
  return topic.size && [...topic].filter((term) => terms.has(term)).length / topic.size;
}

/** "duty and batch records, gossip" names three topics. */
export function topicsIn(list: string): Set<string>[] {
  return list
    .split(/[,;:，、；：和或]|\b(?:and|or|nor)\b/)
    .map(termsOf)
    .filter((topic) => topic.size > 0);
}
