import type { Day, Span } from './types';

const DAY_MS = 86_400_000;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH_NAME =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';

/** Only spellings with a year and a certain order: 04/03/2031 could be either month. */
const SPELLINGS = [
  /(?<![\d.])(?<year>\d{4})(?<mark>[-/.])(?<month>\d{1,2})\k<mark>(?<day>\d{1,2})(?!\d)/g,
  /(?<year>\d{4})\s?年\s?(?<month>\d{1,2})\s?月\s?(?<day>\d{1,2})\s?[日号]?/g,
  /(?<![\d.])(?<day>\d{1,2})\.(?<month>\d{1,2})\.(?<year>\d{4})(?!\d)/g,
  /(?<![\d/])(?<day>1[3-9]|[23]\d)\/(?<month>\d{1,2})\/(?<year>\d{4})(?!\d)/g,
  /(?<![\d/])(?<month>\d{1,2})\/(?<day>1[3-9]|[23]\d)\/(?<year>\d{4})(?!\d)/g,
  new RegExp(String.raw`\b(?<day>\d{1,2})(?:st|nd|rd|th)?[ -](?<month>${MONTH_NAME})\.?,?[ -](?<year>\d{4})\b`, 'gi'),
  new RegExp(String.raw`\b(?<month>${MONTH_NAME})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})\b`, 'gi'),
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

/** The day that a value names. A timestamp with an offset is counted in `timeZone`, if one is given. */
export function parseDay(value: unknown, timeZone?: string): Day | null {
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  const text = String(value).trim();
  if (timeZone && /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*(?:Z|[+-]\d\d:?\d\d)$/i.test(text)) {
    const instant = new Date(text);
    if (!Number.isNaN(instant.getTime())) return dayIn(instant, timeZone);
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

export function dayIn(instant: Date, timeZone: string): Day {
  // Canadian English writes dates as YYYY-MM-DD.
  return instant.toLocaleDateString('en-CA', { timeZone });
}

export function isTimeZone(name: string): boolean {
  try {
    dayIn(new Date(0), name);
    return true;
  } catch {
    return false;
  }
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(earlier: Day, later: Day): number {
  return Math.round((Date.parse(later) - Date.parse(earlier)) / DAY_MS);
}
