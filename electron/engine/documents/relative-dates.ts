import { CODE_SPAN } from './inline';
import { chinese } from './relative/chinese';
import { english } from './relative/english';
import type { Surroundings } from './relative/periods';
import type { Day, Span } from './types';

export interface RelativeDate extends Span {
  /** The day meant, or the first of the week, month or year. Null if the day of writing is unknown, or it is ambiguous. */
  day: Day | null;
  /** What takes the span's place in the sentence. */
  replacement: string | null;
}

const CUE = /day|tomorrow|night|morning|noon|evening|week|month|year|[天日晚早周週期拜月年]/i;
/** Code, links, comments, struck text and what somebody is quoted as saying. */
const VERBATIM = new RegExp(
  String.raw`${CODE_SPAN}|~~[^~]{1,1000}~~|<!--[^>]{0,1000}>|\[\[[^[\]\n]{1,300}\]\]|\[[^[\]\n]{0,300}\]\([^()\n]{0,1000}\)|https?:\/\/\S+|"[^"]{1,500}"|“[^“”]{1,500}”|「[^「」]{1,500}」|『[^『』]{1,500}』|《[^《》]{1,200}》|(?<![\p{L}\p{N}])['‘][^'‘\n]{1,200}['’](?![\p{L}\p{N}])|^[ \t]{0,8}>.*`,
  'gmu',
);
const SENTENCE_BREAK = /[.!?;]\s+(?=\p{Lu})|[。！？；|]/u;
const DATE = String.raw`(?:\d{4}[-/.年]\d{1,2}[-/.月]\d{1,2}日?|\d{1,2}月\d{1,2}[日号]|(?:\d{1,2} )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]* \d{1,4})`;
/** "Tomorrow (2031-03-04)" explains itself. */
const DATE_FOLLOWS = new RegExp(String.raw`^(?: ?[(（,，]| is|是)? ?(?:\w+day,? )?${DATE}`);
const DATE_PRECEDES = new RegExp(`${DATE} ?[(（]$`);
const REACH = 200;

/** The allow-listed relative dates of English and Chinese prose, in order. */
export function findRelativeDates(text: string, writtenOn: Day | null): RelativeDate[] {
  if (!CUE.test(text)) return [];
  const prose = text.replace(VERBATIM, (part) => '\ufffc'.repeat(part.length));
  const found: RelativeDate[] = [];
  for (const grammar of [english, chinese]) {
    for (const match of prose.matchAll(grammar.expression)) {
      const [words] = match;
      const span = { start: match.index, end: match.index + words.length };
      const around = surroundingsOf(prose, span);
      const isExplained = DATE_FOLLOWS.test(around.after) || DATE_PRECEDES.test(around.before);
      if (isExplained || !grammar.namesATime(words, around)) continue;
      const time = writtenOn === null ? null : grammar.resolve(match.groups ?? {}, writtenOn, around);
      found.push({ ...span, day: time?.day ?? null, replacement: time && inCaseOf(words, time.replacement) });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

function surroundingsOf(prose: string, { start, end }: Span): Surroundings {
  const upToFirstLetter = prose.slice(Math.max(0, start - REACH), start + 1);
  const before = upToFirstLetter.split(SENTENCE_BREAK).at(-1) ?? '';
  const after = prose.slice(end, end + REACH).split(SENTENCE_BREAK)[0] ?? '';
  return { before: before.slice(0, -1).replace(/\s+/g, ' '), after: after.replace(/\s+/g, ' ') };
}

function inCaseOf(words: string, replacement: string): string {
  return /^\p{Lu}/u.test(words) ? replacement.charAt(0).toUpperCase() + replacement.slice(1) : replacement;
}
