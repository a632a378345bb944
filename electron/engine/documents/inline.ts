import type { Span } from './types';

/** The source of a pattern for inline code, which may be wrapped and may hold backticks of its own. */
export const CODE_SPAN = '(?<!`)(?<ticks>`{1,9})(?!`)[^]{1,5000}?(?<!`)\\k<ticks>(?!`)';

/** The words of some Markdown, on one line, without markup or what is struck through. */
export function plainText(raw: string): string {
  if (!/[*_`[<~\\\n\t]| {2}/.test(raw)) return raw.trim();
  return raw
    .replace(/~~[^~]{1,5000}~~|<!--[^>]{0,5000}-->/g, '')
    .replace(/!?\[((?:[^[\]\n]|\[[^[\]\n]{0,200}\]){0,500})\]\((?:[^()\n]|\([^()\n]{0,200}\)){0,2000}\)/g, '$1')
    .split(/(?<!`)`+([^`\n]{1,1000})`+/)
    .map((part, index) => (index % 2 ? part : withoutEmphasis(part)))
    .join('')
    .replace(/\n[ \t]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

function withoutEmphasis(text: string): string {
  return text
    .replace(/\[\[(?:[^[\]\n|]{1,300}\|)?([^[\]\n]{1,300})\]\]/g, '$1')
    .replace(/<br\s?\/?>/gi, ' ')
    .replace(/<\/?(?:b|i|u|em|strong|span|sub|sup|kbd|code|details|summary|div|p)>/gi, '')
    .replace(/\*\*|(?<![\p{L}\p{N}])__|__(?![\p{L}\p{N}])/gu, '')
    .replace(/(?<![\p{L}\p{N}\\*])([*_])(?=\S)([^*_\n]{1,500})(?<=\S)\1(?![\p{L}\p{N}])/gu, '$2')
    .replace(/\\([\\`*_[\]<>|~#])/g, '$1');
}

const SENTENCE_END =
  /[.!?]["'”’)*_]{0,3}\s+(?=[\p{Lu}\p{Lo}\d"“*[`~])|[。！？][”’）」]?\s*|\n(?=\*\*|[^\s:：]{1,30}[:：]|>)/gu;
const ABBREVIATION = /(?:\b(?:e\.g|i\.e|vs|etc|approx|incl|cf|Mr|Mrs|Ms|Dr|Prof|St|No|Inc|Ltd|\p{Lu})|^\d+)$/u;
const UNBREAKABLE = new RegExp(
  String.raw`${CODE_SPAN}|~~[^~]{1,5000}~~|\[[^[\]]{1,500}\]\([^()]{0,2000}\)|\*\*[^*\n]{1,500}\*\*`,
  'g',
);

/** Splits a paragraph into sentences. `Intl.Segmenter` is quadratic on long input in Node 20. */
export function splitSentences(paragraph: string): Span[] {
  const shielded = paragraph.replace(UNBREAKABLE, (part) => part.replace(/[.!?。！？]/g, '-'));
  const spans: Span[] = [];
  let start = 0;
  for (const match of shielded.matchAll(SENTENCE_END)) {
    const before = shielded.slice(Math.max(start, match.index - 8), match.index);
    if (match[0].startsWith('.') && ABBREVIATION.test(before)) continue;
    const end = match.index + match[0].trimEnd().length;
    if (end > start) spans.push({ start, end });
    start = match.index + match[0].length;
  }
  if (start < paragraph.length) spans.push({ start, end: paragraph.length });
  return spans;
}

/** No code, emphasis or strike-through is left open. */
export function closesItsMarks(markdown: string): boolean {
  return ['`', '**', '~~'].every((mark) => markdown.split(mark).length % 2 === 1);
}
