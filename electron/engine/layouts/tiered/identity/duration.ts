import { addDays, dayInUtc } from '../../../documents/dates';
import type { Day } from '../../../documents/types';

export interface Duration {
  days: number;
  months: number;
}

const DURATION =
  /(\d{1,4})[ -]?(?:(days?|d|天)|(weeks?|wks?|w|周)|(months?|mos?|m|个月)|years?|yrs?|y|年)(?!\p{Script=Latin})/iu;

/** The first duration in a text, such as `30d` or "7 years". */
export function findDuration(text: string): (Duration & { written: string }) | undefined {
  const match = DURATION.exec(text);
  if (!match) return undefined;
  const [written, digits, days, weeks, months] = match;
  const amount = Number(digits);
  if (days ?? weeks) return { written, days: amount * (weeks ? 7 : 1), months: 0 };
  return { written, days: 0, months: amount * (months ? 1 : 12) };
}

export function addDuration(day: Day, { days, months }: Duration): Day {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + months);
  return date.getUTCFullYear() > 9000 ? '9999-12-31' : addDays(dayInUtc(date), days);
}
