import type { Day } from '../../../documents/types';

/** `YYYY-MM`. */
export type Month = string;
/** `YYYY-QN`. */
export type Quarter = string;

export const MONTH_FOLDER = /^\d{4}-(?:0[1-9]|1[0-2])$/;
export const QUARTER_FOLDER = /^\d{4}-Q[1-4]$/;

export function monthOf(day: Day): Month {
  return day.slice(0, 7);
}

export function quarterOf(month: Month): Quarter {
  return `${month.slice(0, 4)}-Q${Math.ceil(Number(month.slice(5, 7)) / 3)}`;
}

export function monthsOf(quarter: Quarter): Month[] {
  const first = Number(quarter.slice(6)) * 3 - 2;
  return [0, 1, 2].map((step) => `${quarter.slice(0, 4)}-${String(first + step).padStart(2, '0')}`);
}

export function quarterName(quarter: Quarter): string {
  return `${quarter.slice(5)} ${quarter.slice(0, 4)}`;
}

/** The runs of days without a log, as "1–14". */
export function gapsIn(month: Month, logged: Day[]): string[] {
  const last = new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0)).getUTCDate();
  const bounds = [0, ...logged.map((day) => Number(day.slice(8))).sort((a, b) => a - b), last + 1];
  return bounds.flatMap((bound, index) => {
    const [from, to] = [bound + 1, (bounds[index + 1] ?? 0) - 1];
    if (from > to) return [];
    return from === to ? `${from}` : `${from}–${to}`;
  });
}
