import { daysBetween, findDates } from '../../documents/dates';
import { withoutTrailer } from '../../documents/noise';
import type { Day, Statement } from '../../documents/types';

const CLOSING_WORD =
  /\b(?:done|completed?|finished|fixed|resolved|cancell?ed|dropped|obsolete|removed|no longer (?:needed|used|true)|on)\b|已?(?:完成|解决|取消|废弃|作废|过期)/gi;
const REMINDER =
  /^\W*(?:reminder\b|remind\b|remember to\b|don['’]t forget to\b)|^[^\p{L}]*(?:提醒|记得|别忘了)|[日号\d] ?前?(?:提醒|记得)/iu;
const REMINDER_HEADING = /\b(?:reminders?|upcoming)\b|提醒|近期安排/i;
const LASTING =
  /\b(?:every|each|daily|weekly|monthly|yearly|annual\w*|always|never|whenever|birthday|anniversary|since|starting|after|from|overdue|still)\b|每|生日|纪念|以后|之后|开始|起|逾期/i;
/** Before a date that says when the line was written, not when it is due. */
const STAMP = /(?:[(（[]|\b(?:added|noted|set|asked|as of|updated)(?: on)?:?) ?$/i;

/** Struck through, with nothing beside it but a word that it is over. "~~Port 80~~ → 8080" still says something. */
export function isStruckOut({ struck, extent }: Statement, source: string): boolean {
  const lines = source.slice(extent.start, extent.end);
  if (!struck || !lines.includes('~~')) return false;
  const rest = withoutTrailer(lines.trimEnd())
    .replace(/~~[^~]*(?:~[^~]+)*~~/g, '')
    .replace(/^\s*<!--.*-->$|^\s*(?:\d+[.)]|[-*+] \[[ xX]\])|\d{4}-\d\d-\d\d/gm, '')
    .replace(CLOSING_WORD, '');
  return !/[\p{L}\p{N}]/u.test(rest);
}

/** The day that a one-off reminder was due, once that is more than `grace` days ago. An open task is not over. */
export function pastDueDay(
  { text, headings, checked, hasChildren }: Statement,
  today: Day,
  grace: number,
): Day | undefined {
  const isListed = REMINDER_HEADING.test(headings.at(-1) ?? '');
  if (checked === false || hasChildren || !(isListed || REMINDER.test(text)) || LASTING.test(text)) return undefined;
  const dates = findDates(text);
  const isOver = dates.every(({ day }) => daysBetween(day, today) > grace);
  return isOver ? dates.findLast(({ start }) => !STAMP.test(text.slice(0, start)))?.day : undefined;
}
