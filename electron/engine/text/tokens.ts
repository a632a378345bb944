import { findDates } from '../documents/dates';
import { LANGUAGES, phrasesIn } from './languages';
import { CUES, NO_CUE, normOf, PHRASE_STARTS } from './lexicon';
import { piecesOf, type Piece } from './pieces';
import { cachedByText } from './cache';
import type { Token } from './types';
import { withValues } from './values';

const NEGATED = /n['’]t$/;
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

/** The longest listed phrase that starts at a piece, and the index of its last piece. */
function longestPhrase(pieces: Piece[], first: number): [key: string, last: number] {
  let key = pieces[first]?.lower ?? '';
  let best: [string, number] = [key, first];
  for (let next = first + 1; next < pieces.length && PHRASE_STARTS.has(key); next++) {
    key += ` ${pieces[next]?.lower}`;
    if (CUES.has(key)) best = [key, next];
  }
  return best;
}

function classify(token: Token, key: string, opensSentence: boolean): Token {
  const { shape, text, cue } = token;
  if (shape === 'word') {
    const capital = CAPITAL.test(text);
    // "US", "IT" and the "A" of "Plan A" are names, though they spell function words.
    const initials =
      capital && text !== 'I' && (text.length === 1 ? !opensSentence : text.length === 2 && INNER_MARK.test(text));
    if (initials && cue.grammar !== 'negation') return Object.assign(token, { name: true });
    if (NEGATED.test(key)) return Object.assign(token, { kind: 'negation', norm: 'not' });
    token.name = cue.grammar === undefined && !cue.qualifier && ((capital && !opensSentence) || INNER_MARK.test(text));
  }
  if (cue.grammar) {
    token.kind = cue.grammar;
    token.norm = cue.grammar === 'negation' ? 'not' : (cue.norm ?? key);
  } else if (shape === 'literal') token.name = true;
  // Endings, which change with a denial.
  else if (cue === NO_CUE && LONE_HIRAGANA.test(text)) token.kind = 'filler';
  else if (shape === 'sign') token.kind = cue.state ? 'word' : MEANINGFUL_SIGN.test(text) ? 'operator' : 'sign';
  // Decibels, and no database.
  else token.norm = text === 'dB' ? text : normOf(key);
  return token;
}

/** A piece's token, but for its place. */
function tokenOf(shape: Piece['shape'], phrase: string, text: string, opensSentence: boolean): Token {
  const key = shape === 'word' && !CUES.has(phrase) ? phrase.replace(CONTRACTED, '').replace(PARTICLE, '') : phrase;
  const listed = CUES.get(key) ?? NO_CUE;
  // "MIT" and "EST" are no German or French.
  const cue = listed.foreign && /^[A-Z]{2,}$/.test(text) && listed.grammar !== 'negation' ? NO_CUE : listed;
  const token: Token = {
    kind: 'word',
    norm: key,
    text,
    start: 0,
    end: 0,
    shape,
    cue,
    name: false,
    value: null,
  };
  return classify(token, key, opensSentence);
}

const openingWord = cachedByText((text) => tokenOf('word', text.toLowerCase().replace('’', "'"), text, true));
const innerWord = cachedByText((text) => tokenOf('word', text.toLowerCase().replace('’', "'"), text, false));

function placed({ kind, norm, text, shape, cue, name, value }: Token, start: number, end: number): Token {
  return { kind, norm, text, start, end, shape, cue, name, value };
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
    const [phrase, last] = longestPhrase(pieces, index);
    const end = pieces[last]?.end ?? piece.end;
    const written = last === index ? piece.text : text.slice(start, end);
    const token =
      shape === 'word' && last === index
        ? (opensSentence ? openingWord : innerWord)(written)
        : tokenOf(shape, phrase, written, opensSentence);
    tokens.push(placed(token, start, end));
    index = last;
    opensSentence = shape === 'sign' && (opensSentence || '.!?:|—'.includes(written));
  }
  return withValues(withoutFalseNegations(tokens, text), text);
}
