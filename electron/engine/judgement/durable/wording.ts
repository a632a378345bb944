import { findRelativeDates } from '../../documents/relative-dates';
import type { Day } from '../../documents/types';

const CLOCK = String.raw`(?:\d{4}-\d\d-\d\d[ T])?~?\d{1,2}[:：]\d\d(?::\d\d)?(?: ?[ap]m\b)?(?: ?(?:UTC|GMT|[A-Z]{1,2}[SDE]T)\b)?`;
const STAMP = new RegExp(
  String.raw`^[*_[(（【]{0,3}${CLOCK}(?: ?[-–] ?${CLOCK})?[*_\])）】:：]{0,4}\s*(?:[-–—|·]\s*)?`,
);

export function withoutStamp(text: string): string {
  return text.replace(STAMP, '');
}

/** Markdown on one line, without a time stamp, comments or what is struck through. */
export function asOneLine(raw: string): string {
  return withoutStamp(
    raw
      .replace(/~~[^~]+~~|<!--[^>]*-->/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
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
