import { lazy } from '../collections';
import { tokenize } from '../text/tokens';
import { CUES } from '../text/lexicon';

/** A word that says what a text is about. */
export interface Word {
  norm: string;
  text: string;
  /** `maybe` is a capital at the start of a sentence, which proves nothing. */
  name: 'yes' | 'maybe' | 'no';
  /** A figure or a date: it tells texts apart, but names no topic. */
  isValue?: boolean;
}

const LONGEST_READ = 1200;
const HAN_RUN = /\p{Script=Han}+/gu;
const CAPITAL = /^\p{Lu}/u;
/** Chinese has no capitals, but a familiar name has one of these before it. */
const FAMILIAR_NAME = /^[老小阿].$/u;
const QUOTED_NAME = /(?<=[「《])\p{Script=Han}{2,8}(?=[」》])/gu;

const segmenter = lazy(() => new Intl.Segmenter('zh', { granularity: 'word' }));

function isGrammar(word: string): boolean {
  const cue = CUES.get(word.replace(/(?<=.)(?=.)/gu, ' '));
  return Boolean(cue?.grammar ?? cue?.qualifier);
}

/** What the dictionary lacks falls apart into single characters, which are paired again. */
function chineseWords(run: string): Word[] {
  const words: Word[] = [];
  let single = '';
  for (const { segment } of segmenter().segment(run)) {
    const isContent = !isGrammar(segment);
    const text = segment.length > 1 ? segment : single + segment;
    const isName = FAMILIAR_NAME.test(text) && !/^.[时心的了是]/u.test(text);
    if (isContent && text.length > 1) words.push({ norm: text, text, name: isName ? 'yes' : 'no' });
    single = isContent && segment.length === 1 && !isName ? segment : '';
  }
  return words;
}

export function wordsOf(whole: string): Word[] {
  const text = whole.slice(0, LONGEST_READ);
  const withoutHan = text.replace(HAN_RUN, ' ; ');
  const words: Word[] = [];
  for (const token of tokenize(withoutHan)) {
    if (token.kind === 'value') words.push({ norm: token.norm, text: token.text, name: 'no', isValue: true });
    if (token.kind !== 'word' || token.text.length < 2 || !/\p{L}/u.test(token.text)) continue;
    const name = token.name ? 'yes' : CAPITAL.test(token.text) ? 'maybe' : 'no';
    words.push({ norm: token.norm, text: token.text.replace(/['’]s$/, ''), name });
  }
  if (withoutHan === text) return words;
  for (const [run] of text.matchAll(HAN_RUN)) words.push(...chineseWords(run));
  for (const [name] of text.matchAll(QUOTED_NAME)) words.push({ norm: name, text: name, name: 'yes' });
  return words;
}
