import { findRelativeDates } from '../../documents/relative-dates';
import type { Day, Statement } from '../../documents/types';
import { cueSource } from '../../text/signs';

const CLOCK = String.raw`(?:\d{4}-\d\d-\d\d[ T])?~?\d{1,2}[:：]\d\d(?::\d\d)?(?: ?[ap]m\b)?(?: ?(?:UTC|GMT|[A-Z]{1,2}[SDE]T)\b)?`;
const STAMP = new RegExp(
  String.raw`^[*_[(（【]{0,3}${CLOCK}(?: ?[-–] ?${CLOCK})?[*_\])）】:：]{0,4}\s*(?:[-–—|·]\s*)?`,
);
const LEAD_IN = new RegExp(
  String.raw`^(?:\*\*)?${cueSource(({ leadIns }) => leadIns)}(?:(?:\*\*)?(?:[:：,，]| [—–-])(?:\*\*)?\s*|(?<=that|out) )`,
  'iu',
);
const TIME = new RegExp(String.raw`[(（]?(?:${CLOCK}|\d{4}-\d\d-\d\d)[)）]?`, 'g');

export function withoutTimes(text: string): string {
  return text.replace(TIME, '');
}

export function withoutStamp(text: string): string {
  return text.replace(STAMP, '');
}

/** Markdown on one line, without a time stamp, an empty opening or what is struck through. */
export function withoutPreamble(raw: string): string {
  const line = raw
    .replace(/~~[^~]+~~|<!--[^>]*-->/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(STAMP, '');
  const bare = line.replace(LEAD_IN, '').replace(LEAD_IN, '');
  return bare === line
    ? line
    : bare.replace(/^[a-z]+(?=[ '’])/, (word) => word.charAt(0).toUpperCase() + word.slice(1));
}

/** What cannot be put as one day keeps its words, and is told the day that they count from. */
export function withAbsoluteDates(text: string, writtenOn: Day | null): string {
  // In a standing rule a relative date is left alone, but one that opens it says when the rule began.
  const opening = findRelativeDates(text.split(/[,，]/, 1)[0] ?? '', writtenOn);
  const rest = findRelativeDates(text, writtenOn).filter(({ start }) => start >= (opening.at(-1)?.end ?? 0));
  const dates = [...opening, ...rest];
  const absolute = dates.reduceRight(
    (result, { start, end, replacement }) =>
      replacement === null ? result : result.slice(0, start) + replacement + result.slice(end),
    text,
  );
  return writtenOn && dates.some(({ replacement }) => replacement === null) ? `${absolute} (${writtenOn})` : absolute;
}

/** A row as a line: its first cell, then each other cell under its header. */
export function rowAsLine({ header, cells }: NonNullable<Statement['table']>): string {
  const [subject, ...rest] = cells;
  const values = rest.map((cell, index) =>
    cell && rest.length > 1 ? `${header[index + 1] ?? ''} ${cell}`.trim() : cell,
  );
  return `${subject}: ${values.filter(Boolean).join('; ')}`;
}
