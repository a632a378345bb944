import { scanBlocks } from '../../documents/blocks';
import { daysBetween, findDates } from '../../documents/dates';
import { plainText } from '../../documents/inline';
import { Lines } from '../../documents/lines';
import { isBareLabel, isDebris, PROMOTION_COMMENT, PROMOTION_SUFFIX } from '../../documents/noise';
import type { Day, Span, Statement } from '../../documents/types';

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
  const rest = lines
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

/** Promoted lines that say nothing, each with its comment and its children. */
export function debrisIn(source: string): (Span & { text: string })[] {
  const lines = new Lines(source);
  const found: (Span & { text: string })[] = [];
  let open: { indent: number; span: Span } | undefined;
  for (const block of scanBlocks(lines, 1).blocks) {
    const end = lines.start(block.endLine + 1);
    const raw = source.slice(block.start, block.end);
    const text = plainText(raw.replace(PROMOTION_SUFFIX, ''));
    if (open && block.type === 'bullet' && block.indent > open.indent) {
      // A label with real lines under it is no debris.
      if (isDebris(text)) open.span.end = end;
      else {
        found.pop();
        open = undefined;
      }
      continue;
    }
    open = undefined;
    if (block.type !== 'bullet') continue;
    const hasComment = PROMOTION_COMMENT.test(lines.content(block.line - 1));
    if (!(hasComment || PROMOTION_SUFFIX.test(raw)) || !(isDebris(text) || isBareLabel(raw))) continue;
    const span = { start: lines.start(hasComment ? block.line - 1 : block.line), end, text };
    found.push(span);
    open = { indent: block.indent, span };
  }
  return found;
}
