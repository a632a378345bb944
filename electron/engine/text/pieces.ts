/** The smallest units of a text: a literal, a number, a word, a sign, or one character of a script without spaces. */
export interface Piece {
  shape: 'schedule' | 'literal' | 'time' | 'dotted' | 'number' | 'character' | 'word' | 'sign';
  text: string;
  lower: string;
  start: number;
  end: number;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
/** A phrase that is found inside a run of letters. Korean has spaces, but joins its endings to the word. */
export const IS_UNSPACED = new RegExp(String.raw`[${UNSPACED}\p{sc=Hangul}]`, 'u');
/** Word boundaries that know accents and Cyrillic, as `\b` does not, and cost less than `\p{L}`. */
export const WORD_START = String.raw`(?<![\wÀ-ɏЀ-ӿ])`;
export const WORD_END = String.raw`(?![\wÀ-ɏЀ-ӿ])`;
/** French and Italian join an article or a negation to the next word. */
const ELIDED = String.raw`(?:[lLdDnNjJsScC]|[qQ]u|[dD]ell|[aA]ll|[nN]ell|[sS]ull|[uU]n)['’](?=[aeiouhyàâéèêîôû])`;
const LETTER = String.raw`(?:[a-zA-Z]|(?![\0-\x7f${UNSPACED}])[\p{L}\p{M}])`;
export const DECIMAL_COMMA = String.raw`\d+(?:\.\d{3})*,\d\d?(?![\d,])`;
const SHAPES: [Piece['shape'], string][] = [
  ['schedule', String.raw`\d{1,2} \d{1,2} (?:\*|\d{1,2}) \* (?:\*|\d[\d,-]*)`],
  [
    'literal',
    String.raw`(?:https?://|~/|(?<![\w/])/(?=[a-z]))[\w./:%?=&#@~+-]*[\w/]|[a-zA-Z][\w-]{1,40}(?:[.@/_][\w-]{1,40}){1,12}|[a-zA-Z](?:\+\+|#)`,
  ],
  ['time', String.raw`\d{1,2}[:：]\d\d(?::\d\d)?(?!\d)`],
  ['dotted', String.raw`v\d+(?:\.\d+)*\b|\d+(?:\.\d+){2,}`],
  [
    'number',
    String.raw`(?:(?<![^\s(:])[-−])?(?:${DECIMAL_COMMA}|(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?)(?:(?:st|nd|rd|th)\b)?`,
  ],
  ['word', String.raw`${ELIDED}|${LETTER}(?:${LETTER}|\d|['’](?=${LETTER})|-(?=\d))*`],
  ['character', `[${UNSPACED}]`],
  ['sign', String.raw`[-=]>|[<>!]=|[^\s\ufe0f]`],
];
const PIECE = new RegExp(SHAPES.map(([, pattern]) => `(${pattern})`).join('|'), 'gu');

function isAsciiLetter(code: number): boolean {
  return (code | 32) >= 97 && (code | 32) <= 122;
}

/** Where a run of ASCII letters ends, if what follows cannot belong to it. Otherwise `start`. */
function plainWordEnd(text: string, start: number): number {
  let end = start;
  while (end < text.length && isAsciiLetter(text.charCodeAt(end))) end++;
  if (end === text.length || text[end] === ' ' || text[end] === ',') return end;
  const isStop = (text[end] === '.' || text[end] === ':') && (end + 1 === text.length || text[end + 1] === ' ');
  return isStop ? end : start;
}

/** The next piece at or after an offset, by the full pattern. */
function pieceFrom(text: string, offset: number): Piece | undefined {
  PIECE.lastIndex = offset;
  const match = PIECE.exec(text);
  if (!match) return undefined;
  let group = 0;
  while (match[group + 1] === undefined) group++;
  const found = match[0];
  const lower = found.toLowerCase().replace('’', "'");
  return { shape: SHAPES[group]?.[0] ?? 'sign', text: found, lower, start: match.index, end: PIECE.lastIndex };
}

export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  for (let start = 0; start < text.length;) {
    if (text[start] === ' ') {
      start++;
      continue;
    }
    // Most pieces are plain words, which the pattern takes several times as long to find.
    const end = plainWordEnd(text, start);
    const word = text.slice(start, end);
    const piece = word
      ? { shape: 'word' as const, text: word, lower: word.toLowerCase(), start, end }
      : pieceFrom(text, start);
    if (!piece) break;
    pieces.push(piece);
    start = piece.end;
  }
  return pieces;
}

/** The endings of a Korean verb in the present, and before its negation, on the word taken apart into letters. */
const KOREAN_ENDING = new RegExp(
  `(?:${['는다', '습니다', '\u11ab다', '\u11b8니다', '지', '다'].join('|').normalize('NFD')})$`,
);

/** Strips inflections only: derived words ("employer", "employee") must stay apart. */
export function stem(word: string): string {
  if (word >= '가' && word.length > 1) return word.normalize('NFD').replace(KOREAN_ENDING, '').normalize();
  if (word.length <= 3) return word;
  // A Russian denial changes the case of its object.
  if (word.length > 4 && /[аыуи]$/.test(word)) return word.slice(0, -1);
  let base = word;
  if (base.endsWith('s')) base = base.replace(/(?<=..)ies$/, 'y').replace(/['’]s$|(?<![sui])s$/, '');
  if (base.endsWith('ing') || base.endsWith('ed')) {
    const bare = base.replace(/(?<=..)ied$/, 'y').replace(/(?:ing|(?<!e)ed)$/, '');
    if (bare !== base && bare.length >= 3 && /[aeiouy]/.test(bare))
      base = bare.length > 3 ? bare.replace(/([^aeioulsfz])\1$/, '$1') : bare;
  }
  return base.length > 3 && base.endsWith('e') ? base.slice(0, -1) : base;
}
