import { addDays, dayInUtc } from '../dates';
import type { Day } from '../types';

export type Unit = 'day' | 'week' | 'month' | 'year';

/** What an expression means once the day of writing is known. A longer period is named by its first day. */
export interface Resolved {
  day: Day;
  replacement: string;
}

export interface Surroundings {
  /** The rest of the expression's sentence, on either side. */
  before: string;
  after: string;
}

/** The relative dates of one language. */
export interface RelativeDates {
  expression: RegExp;
  /** False for habits and idioms. */
  namesATime(words: string, around: Surroundings): boolean;
  /** Null where speakers disagree on what it means. */
  resolve(parts: Partial<Record<string, string>>, writtenOn: Day, around: Surroundings): Resolved | null;
}

/** Monday is 0. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The first day of the period that lies `steps` periods from the one holding `day`. */
export function periodStart(day: Day, unit: Unit, steps: number): Day {
  if (unit === 'day') return addDays(day, steps);
  if (unit === 'week') return addDays(day, steps * 7 - weekdayOf(day));
  const [year = 0, month = 1] = day.split('-').map(Number);
  const start = unit === 'month' ? Date.UTC(year, month - 1 + steps) : Date.UTC(year + steps, 0);
  return dayInUtc(new Date(start));
}

/** "Two weeks ago" is fourteen days, not a calendar week. */
export function countedFrom(day: Day, unit: Unit, steps: number): Day {
  return unit === 'week' ? addDays(day, steps * 7) : periodStart(day, unit, steps);
}
