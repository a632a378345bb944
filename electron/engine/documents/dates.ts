import { memoized } from '../collections';
import type { Day, Span } from './types';

/** Whatever knows a time zone, such as a rule’s context. */
export interface Zone {
  readonly timeZone: string;
}

const DAY_MS = 86_400_000;
const MONTH_NAMES = 'January February March April May June July August September October November December'.split(' ');
const MONTHS = MONTH_NAMES.map((name) => name.slice(0, 3).toLowerCase());
const ANY_MONTH =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';

/** Only spellings with a year and a certain order: 04/03/2031 could be either month. */
const SPELLINGS = [
  /(?<![\d.])(?<year>\d{4})(?<mark>[-/.])(?<month>\d{1,2})\k<mark>(?<day>\d{1,2})(?!\d)/g,
  /(?<year>\d{4})\s?年\s?(?<month>\d{1,2})\s?月\s?(?<day>\d{1,2})\s?[日号]?/g,
  /(?<![\d.])(?<day>\d{1,2})\.(?<month>\d{1,2})\.(?<year>\d{4})(?!\d)/g,
  /(?<![\d/])(?<day>1[3-9]|[23]\d)\/(?<month>\d{1,2})\/(?<year>\d{4})(?!\d)/g,
  /(?<![\d/])(?<month>\d{1,2})\/(?<day>1[3-9]|[23]\d)\/(?<year>\d{4})(?!\d)/g,
  new RegExp(String.raw`\b(?<day>\d{1,2})(?:st|nd|rd|th)?[ -](?<month>${ANY_MONTH})\.?,?[ -](?<year>\d{4})\b`, 'gi'),
  new RegExp(String.raw`\b(?<month>${ANY_MONTH})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})\b`, 'gi'),
];

export function makeDay(year: number, month: number, day: number): Day | null {
  const inRange = year >= 1900 && year < 2200 && month >= 1 && month <= 12 && day >= 1;
  const exists = inRange && (day <= 28 || Date.UTC(year, month - 1, day) < Date.UTC(year, month, 1));
  return exists ? `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}` : null;
}

/** Every full date in a text, in order. */
export function findDates(text: string): (Span & { day: Day })[] {
  if (!/(?:19|2[01])\d\d/.test(text)) return [];
  const found: (Span & { day: Day })[] = [];
  for (const spelling of SPELLINGS) {
    // `matchAll` would copy the pattern on every call, which costs more than matching.
    for (let match = spelling.exec(text); match; match = spelling.exec(text)) {
      const { year = '', month = '', day: dayOfMonth = '' } = match.groups ?? {};
      const monthNumber = Number(month) || MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1;
      const day = makeDay(Number(year), monthNumber, Number(dayOfMonth));
      if (day) found.push({ day, start: match.index, end: match.index + match[0].length });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

/** The day that a value names. A timestamp with an offset is counted in `zone`, if one is given. */
export function parseDay(value: unknown, zone?: Zone): Day | null {
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  const text = String(value).trim();
  if (zone && /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*(?:Z|[+-]\d\d:?\d\d)$/i.test(text)) {
    const instant = new Date(text);
    if (!Number.isNaN(instant.getTime())) return dayIn(instant, zone);
  }
  return findDates(text)[0]?.day ?? compactDay(text);
}

/** The day in a file's name, wherever it stands: `2031-03-04-kiln.md`, `report_20310304.md`. */
export function dayInName(path: string): Day | null {
  const name = path.slice(path.lastIndexOf('/') + 1).replaceAll('_', '-');
  return findDates(name)[0]?.day ?? compactDay(name);
}

/** The day in a file's name, else in its folders: `2031-03-04/kiln.md`, `2031/03/04.md`, `2031-03/04.md`. */
export function dayInPath(path: string): Day | null {
  return dayInName(path) ?? findDates(path.replace(/[/_]/g, '-'))[0]?.day ?? null;
}

function compactDay(text: string): Day | null {
  const match = /(?<![\da-z])(20\d\d)(\d\d)(\d\d)(?!\d)/i.exec(text);
  return match && makeDay(Number(match[1]), Number(match[2]), Number(match[3]));
}

/** Canadian English writes dates as YYYY-MM-DD. Making a format takes far longer than using it. */
const dayFormatOf = memoized(({ timeZone }: Zone) => new Intl.DateTimeFormat('en-CA', { timeZone }));

export function dayIn(instant: Date, zone: Zone): Day {
  return dayFormatOf(zone).format(instant);
}

export function dayInUtc(instant: Date): Day {
  return instant.toISOString().slice(0, 10);
}

/** `March 2031`, for `2031-03` or any of its days. */
export function monthName(month: string): string {
  return `${MONTH_NAMES[Number(month.slice(5, 7)) - 1] ?? ''} ${month.slice(0, 4)}`;
}

export function isTimeZone(name: string): boolean {
  try {
    dayIn(new Date(0), { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export function addDays(day: Day, days: number): Day {
  return dayInUtc(new Date(Date.parse(day) + days * DAY_MS));
}

export function daysBetween(earlier: Day, later: Day): number {
  return Math.round((Date.parse(later) - Date.parse(earlier)) / DAY_MS);
}
