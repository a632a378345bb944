import type { Span } from '../documents/types';
import { whole, wordsFor } from './labels';

/** What stands where a secret could, without its quotes, markup and the sentence's punctuation. */
export interface SecretValue extends Span {
  text: string;
  quoted: boolean;
  /** Where the line goes on, after any closing quote. */
  next: number;
}

/** A character of a value without quotes. Chinese and Japanese go on without a space, so their scripts end one. */
export const BARE = '[!-~¡-ª°µ¿-ɏЀ-ӿ€]';
/** Inside a value there may also be an apostrophe, a Greek letter or an emoji. */
const BARE_RUN = new RegExp(`${BARE}+(?:[’Ͱ-Ͽ\\ud800-\\udfff]+${BARE}+)*`, 'y');
/** How much of a line is looked at on either side, which keeps a long line with many labels linear. */
const REACH = 300;

const CLOSERS: Record<string, string> = {
  '“': '”',
  '”': '”',
  '„': '“',
  '‘': '’',
  '«': '»',
  '»': '«',
  '「': '」',
  '『': '』',
  '【': '】',
  '<code>': '</code>',
  '<b>': '</b>',
  '<strong>': '</strong>',
  '<![CDATA[': ']]>',
};
const OPENER = /^(?:`+|"""|\\*["']|&quot;|[“”„‘«»「『【]|\*{1,3}|_{1,2}|~~|\|\||<(?:code|b|strong)>|<!\[CDATA\[)/;
const EMPHASIS = /^[*_~|]/;
/** What may follow a closing quote. Anything else shows that the quote is a part of the value. */
const AFTER_CLOSER =
  /^(?:[.,;:!?)\]}>/*_~`"'\\|]*(?:$|[^!-~])|[)\]}]*,\\*["'{[]|[)\]}]*[;,&][A-Za-z_-]+[=:]|[)\]}]*\\*["']\s*[,}\]]|\)\.\w|\/?><|<\/|\\[nr])/;

const FIELD = whole(`(?:${wordsFor('publicFields')}|${wordsFor('passwords')})`);
const NEXT_FIELD = new RegExp(`[,;|/]${FIELD}[:=]|[&;,][a-z][a-z_]+=(?!=|$)|</[a-z]+>|<br ?/?>`, 'i');
const OPEN_QUOTES = [/(?:^|[\s(:=,[{`])(\\*")[^"]*$/, /(?:^|[\s(:=,[{`])(\\*')[^']*$/];
const BRACKETS: Record<string, string> = { ')': '(', ']': '[', '}': '{', '>': '<' };

function timesIn(text: string, part: string): number {
  return text.split(part).length - 1;
}

function closerIn(text: string, closer: string, from: number): number {
  let at = text.indexOf(closer, from);
  for (; at !== -1; at = text.indexOf(closer, at + 1)) {
    const escapes = /\\*$/.exec(text.slice(Math.max(from, at - 8), at))?.[0].length ?? 0;
    if (/["']$/.test(closer) && escapes % 2 === 1) continue;
    if (AFTER_CLOSER.test(text.slice(at + closer.length, at + closer.length + 40))) break;
  }
  return at;
}

function wrapped(line: string, at: number, reach: number): SecretValue | undefined {
  const rest = line.slice(at, at + reach);
  const opener = OPENER.exec(rest)?.[0];
  if (!opener) return undefined;
  const closer = CLOSERS[opener] ?? opener;
  const close = closerIn(rest, closer, opener.length);
  if (close === -1) return undefined;
  const inside = rest.slice(opener.length, close);
  const start = at + opener.length + inside.length - inside.trimStart().length;
  const text = inside.trim();
  // A quote before a space closes something else.
  if (/^["'\\*_]/.test(opener) && /^\s/.test(inside)) return undefined;
  const [end, next] = [start + text.length, at + close + closer.length];
  const isEmphasis = EMPHASIS.test(opener);
  const inner = isEmphasis || /^[`"'“]/.test(text) ? wrapped(line, start, text.length) : undefined;
  return inner?.next === end ? { ...inner, next } : { start, end, text, quoted: !isEmphasis, next };
}

/** Where a string, a code span, a link, a cell or a list of fields that opened before the value closes. */
function endWithin(run: string, before: string): number {
  const ends = [run.search(NEXT_FIELD)];
  const ticks = before.match(/`+/g) ?? [];
  if (ticks.length % 2 === 1) ends.push(run.indexOf(ticks.at(-1) ?? ''));
  for (const pattern of OPEN_QUOTES) {
    const opened = pattern.exec(before)?.[1];
    if (opened) ends.push(closerIn(run, opened, 0));
  }
  if (before.includes('"') || before.length === REACH) ends.push(run.search(/(?:\\r)?\\n|(?<!\\)"(?:,"|[}\]]+,?$)/));
  if (/\|(?=\S)[^|]*$|\|$/.test(before) && /^\s*\|/.test(before)) ends.push(run.search(/(?<!\\)\|/));
  if (/\]\([^\s)]*$/.test(before)) ends.push(run.indexOf(')'));
  const separator = /([&?;])[\w.-]+=$/.exec(before)?.[1];
  if (separator) ends.push(run.search(separator === ';' ? /;(?=[A-Za-z ]+(?:=|$))/ : /[&#]/));
  return Math.min(run.length, ...ends.filter((end) => end !== -1));
}

/** The length of what ends a text and belongs to the sentence or the markup around it. */
function trailing(text: string, before: string, after: string): number {
  const last = text.slice(-1);
  if (text.endsWith('...')) return 0;
  if (/[.,;:]/.test(last) || (last === '?' && !before.endsWith('='))) return 1;
  const opening = BRACKETS[last];
  if (opening) {
    const isOpen = timesIn(before, opening) > timesIn(before, last);
    return Number(isOpen && (timesIn(text, last) > timesIn(text, opening) || !after.includes(last)));
  }
  if (last === '`') return Number(before.length === REACH && before.includes(last));
  if (last === '|') return Number(/^\s*\|/.test(before));
  const mark = /(?:\*{1,2}|_{1,2}|~~)$/.exec(text.slice(-2))?.[0];
  const isOpen = mark && timesIn(before.replace(/^\s*\* |(?<=[a-z\d])_(?=[a-z\d])/gi, ''), mark) % 2 === 1;
  return isOpen ? mark.length : 0;
}

function bare(line: string, at: number, reach: number): SecretValue | undefined {
  BARE_RUN.lastIndex = 0;
  const run = BARE_RUN.exec(line.slice(at, at + reach))?.[0];
  if (!run) return undefined;
  let text = run;
  if (/[^A-Za-z\d]/.test(run)) {
    const before = line.slice(Math.max(0, at - REACH), at);
    text = run.slice(0, endWithin(run, before));
    for (let cut = 1; cut > 0; text = text.slice(0, text.length - cut))
      cut = trailing(text, before, line.slice(at + text.length, at + text.length + REACH));
  }
  return { start: at, end: at + text.length, text, quoted: false, next: at + text.length };
}

/** The value that begins at `at`. It is cut off after a few hundred characters; `inFull` reads on. */
export function valueAt(line: string, at: number): SecretValue | undefined {
  return wrapped(line, at, REACH) ?? bare(line, at, REACH);
}

/** The whole of the value at `at`, once its beginning has shown it to be a secret. */
export function inFull(line: string, at: number, value: SecretValue): SecretValue {
  if (value.next < at + REACH - 8) return value;
  BARE_RUN.lastIndex = at;
  const reach = Math.max(REACH, (BARE_RUN.exec(line)?.[0].length ?? 0) + 40);
  return wrapped(line, at, reach) ?? bare(line, at, reach) ?? value;
}

const WORDS = new RegExp(`^${BARE}+(?: ${BARE}+)+`);
const GROUPS = /^([A-Za-z\d]{3,6})(?: [A-Za-z\d]{3,6}(?![A-Za-z\d]))+/;

/** The words from `at` to the end of their clause, as one value. */
export function wordsAt(line: string, at: number): SecretValue | undefined {
  const clause = WORDS.exec(line.slice(at, at + REACH))?.[0].split(/(?<=[.,;`"]) | (?=[(|#]|--? )/)[0] ?? '';
  const last = clause.includes(' ') ? bare(line, at + clause.lastIndexOf(' ') + 1, REACH) : undefined;
  return last && { ...last, start: at, text: line.slice(at, last.end) };
}

/** A code that is written in groups of one length, such as "4829 1057 3321". */
export function groupsAt(line: string, at: number): SecretValue | undefined {
  const [groups = '', first = ''] = GROUPS.exec(line.slice(at, at + REACH)) ?? [];
  const all = groups.split(' ');
  const isWord = (group: string): boolean => /^[a-z]+$/.test(group);
  const odd = all.findIndex((group) => group.length !== first.length || isWord(group) !== isWord(first));
  const text = all.slice(0, odd === -1 ? undefined : odd).join(' ');
  const end = at + text.length;
  return text.includes(' ') ? { start: at, end, text, quoted: false, next: end } : undefined;
}
