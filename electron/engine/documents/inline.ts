import type { Lines } from './lines';
import type { Link, Span } from './types';

const INLINE =
  /(?<ticks>`{1,3})(?<code>[^`\n]{1,1000})\k<ticks>|\[\[(?<wiki>[^[\]\n|#]{1,300})(?:#[^[\]\n|]{0,200})?(?:\\?\|(?<alias>[^[\]\n]{0,300}))?\]\]|!?\[(?<label>(?:[^[\]\n]|\[[^[\]\n]{0,200}\]){0,500})\]\([ \t]*(?:<(?<angled>[^<>\n]{1,2000})>|(?<bare>(?:[^()\n"]|\([^()\n]{0,200}\)){0,2000}?))(?:[ \t]+"[^"\n]{0,300}")?\)|^ {0,3}\[(?<name>[^[\]\n^]{1,200})\]:[ \t]+(?<defined>\S{1,2000}\.\w{1,5}(?:#\S*)?)[ \t]*$|<(?:a|img) [^<>\n]{0,300}?(?:href|src)="(?<attribute>[^"\n]{1,2000})"/dgm;
const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
const NOTE_PATH = /^[^\s*?<>|$~{}][^*?<>|${}]*\.(?:md|jsonl)$|^[\p{L}\p{N}_./-]+\/$/iu;
/** OpenClaw's reply directives look like wikilinks. */
const DIRECTIVE = /^\s*(?:reply_to|audio_as_voice|tts\b)/;

/** The links to files in a span of text. */
export function findLinks(text: string, span: Span, lines: Lines): Link[] {
  const source = text.slice(span.start, span.end);
  if (!/[[`<]/.test(source)) return [];
  const links: Link[] = [];
  for (const match of source.matchAll(INLINE)) {
    const groups = match.groups ?? {};
    const group = ['code', 'wiki', 'angled', 'bare', 'defined', 'attribute'].find((name) => groups[name]);
    const range = group ? match.indices?.groups?.[group] : undefined;
    if (!group || !range) continue;
    const kind = group === 'code' ? 'path' : group === 'wiki' ? 'wiki' : 'markdown';
    const written = source.slice(...range);
    const target = written.replace(kind === 'path' ? /(?:#[^/]*|:\d+(?:-\d+)?)$/ : /#.*/, '').trimEnd();
    if (!target || HAS_SCHEME.test(target)) continue;
    if ((kind === 'path' && !NOTE_PATH.test(target)) || (kind === 'wiki' && DIRECTIVE.test(target))) continue;
    const start = span.start + range[0];
    const whole = { start: span.start + match.index, end: span.start + match.index + match[0].length };
    const label = groups.label ?? groups.alias ?? groups.name ?? target;
    links.push({ kind, target, label, start, end: start + target.length, whole, line: lines.lineAt(start) });
  }
  return links;
}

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
const UNBREAKABLE = /`[^`\n]{1,1000}`|~~[^~]{1,5000}~~|\[[^[\]\n]{1,500}\]\([^()\n]{0,2000}\)|\*\*[^*\n]{1,500}\*\*/g;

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
