import { findDates } from '../documents/dates';
import { LANGUAGES, phrasesIn } from './languages';
import { type Cue, CUES, NO_CUE, normOf, PHRASES } from './lexicon';
import { piecesOf, type Piece } from './pieces';
import type { Token } from './types';
import { withValues } from './values';

const CONTRACTED = /['’](?:s|re|ve|ll|m|d)$/;
const LONE_HIRAGANA = /^\p{sc=Hiragana}$/u;
/** Korean joins these to a day or a month. */
const PARTICLE = /(?<=[일월])(?:입니다|이다|에|까지|부터|마다)$/;
const CAPITAL = /^\p{Lu}/u;
const INNER_MARK = /.[\p{Lu}\d]/u;
/** Signs that change what is said, unlike punctuation and decoration. */
const MEANINGFUL_SIGN = /^(?:[<>!]=|[<>≤≥≠+±?？])$/;

/** Beyond this, a line is a pasted report, and only its opening is read. */
export const LONGEST_READ = 1200;

export function isContent(token: Token): boolean {
  return token.kind === 'word' || token.kind === 'value';
}

const DATE_DIMENSIONS = new Set(['date', 'time', 'month', 'day of the month', 'year']);

export function isDate(token: Token): boolean {
  return DATE_DIMENSIONS.has(token.value?.dimension ?? '');
}

/** An English verb in the past, or a participle. */
export function isPastForm({ cue, kind, name, norm, text }: Token): boolean {
  const isRegular = kind === 'word' && !name && text.endsWith('ed') && !norm.endsWith('ed') && !text.endsWith('eed');
  return isRegular || cue.past === true;
}

/** A single character is about half a word. */
export function weightOf(token: Token): number {
  return token.shape === 'character' && token.text.length === 1 ? 0.5 : 1;
}

export function totalWeight(tokens: readonly Token[]): number {
  return tokens.reduce((sum, token) => sum + weightOf(token), 0);
}

function classify(token: Token, key: string, opensSentence: boolean, listed: Cue): Token {
  const { shape, text, cue } = token;
  if (shape === 'word') {
    const capital = CAPITAL.test(text);
    // "US", "IT" and the "A" of "Plan A" are names, though they spell function words.
    const initials =
      capital && text !== 'I' && (text.length === 1 ? !opensSentence : text.length === 2 && INNER_MARK.test(text));
    if (initials && cue.grammar !== 'negation') return Object.assign(token, { name: true });
    if (key.endsWith("n't") || key.endsWith('n’t')) return Object.assign(token, { kind: 'negation', norm: 'not' });
    token.name = cue.grammar === undefined && !cue.qualifier && ((capital && !opensSentence) || INNER_MARK.test(text));
  }
  if (cue.grammar) {
    token.kind = cue.grammar;
    token.norm = cue.grammar === 'negation' ? 'not' : (cue.norm ?? key);
  } else if (shape === 'literal') token.name = true;
  // Endings, which change with a denial.
  else if (cue === NO_CUE && text.length <= 2 && LONE_HIRAGANA.test(text)) token.kind = 'filler';
  else if (shape === 'sign') token.kind = cue.state ? 'word' : MEANINGFUL_SIGN.test(text) ? 'operator' : 'sign';
  // Decibels, and no database.
  else token.norm = text === 'dB' ? text : normOf(key, listed);
  return token;
}

/** A word without a contracted verb or a Korean particle. */
function bareWord(word: string): string {
  return word.includes("'") || word.charCodeAt(word.length - 1) > 127
    ? word.replace(CONTRACTED, '').replace(PARTICLE, '')
    : word;
}

/** The token of the longest listed phrase that starts at a piece, or else of that piece. */
function tokenAt(pieces: Piece[], first: number, source: string, opensSentence: boolean): Token | undefined {
  const piece = pieces[first];
  if (!piece) return undefined;
  const { shape, start } = piece;
  let { lower: key, end } = piece;
  let listed: Cue | undefined;
  for (let at = first, node = PHRASES.next?.get(key); node; node = node.next?.get(pieces[++at]?.lower ?? '')) {
    if (node.key === undefined) continue;
    key = node.key;
    listed = node.cue;
    end = pieces[at]?.end ?? end;
  }
  const bare = shape === 'word' && !listed ? bareWord(key) : key;
  if (bare !== key) listed = CUES.get(bare);
  const text = end === piece.end ? piece.text : source.slice(start, end);
  // "MIT" and "EST" are no German or French.
  const isAcronym = listed?.foreign && listed.grammar !== 'negation' && /^[A-Z]{2,}$/.test(text);
  const cue = listed && !isAcronym ? listed : NO_CUE;
  const token: Token = { kind: 'word', norm: bare, text, start, end, shape, cue, name: false, value: null };
  return classify(token, bare, opensSentence, listed ?? NO_CUE);
}

const FALSE_NEGATIONS = LANGUAGES.flatMap(({ falseNegations }) => falseNegations ?? []);

function withoutFalseNegations(tokens: Token[], text: string): Token[] {
  for (const token of tokens) {
    if (token.kind !== 'negation') continue;
    const word = token.text.toLowerCase();
    // "No-go" and "not-found" are words of their own.
    if (text[token.end] === '-') Object.assign(token, { kind: 'word', norm: word });
    else if (FALSE_NEGATIONS.some(({ words, where }) => phrasesIn(words).includes(word) && where.test(text)))
      Object.assign(token, { kind: 'relation', norm: word });
  }
  return tokens;
}

export function tokenize(text: string): Token[] {
  const pieces = piecesOf(text);
  const dates = /\d{4}/.test(text) ? findDates(text) : [];
  const tokens: Token[] = [];
  let nextDate = 0;
  let opensSentence = true;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index];
    if (!piece) break;
    const { start, shape } = piece;
    while ((dates[nextDate]?.end ?? Infinity) <= start) nextDate++;
    const date = dates[nextDate];
    if (date && date.start <= start) {
      while ((pieces[index + 1]?.start ?? Infinity) < date.end) index++;
      const value = { dimension: 'date', amount: date.day };
      const end = pieces[index]?.end ?? date.end;
      tokens.push({
        kind: 'value',
        norm: `date=${date.day}`,
        text: text.slice(start, end),
        start,
        end,
        shape: 'dotted',
        cue: NO_CUE,
        name: false,
        value,
      });
      continue;
    }
    const token = tokenAt(pieces, index, text, opensSentence);
    if (!token) break;
    tokens.push(token);
    while ((pieces[index + 1]?.start ?? Infinity) < token.end) index++;
    opensSentence = shape === 'sign' && (opensSentence || '.!?:|—'.includes(token.text));
  }
  return withValues(withoutFalseNegations(tokens, text), text);
}
