import { formatDay } from '../../ui/format';

export interface Day {
  key: string;
  day: string;
}

export function formatTime(iso: string): string {
  return new Date(iso).toLocaleTimeString('en-US', { timeStyle: 'short' });
}

/** Puts a heading before the first row of each local day. */
export function withDays<Dated extends { key: string; at: string }>(rows: Dated[], now: Date): (Day | Dated)[] {
  const yesterday = new Date(now.getFullYear(), now.getMonth(), now.getDate() - 1);
  const names = { [now.toDateString()]: 'Today', [yesterday.toDateString()]: 'Yesterday' };
  let last = '';
  return rows.flatMap((row) => {
    const date = new Date(row.at).toDateString();
    if (date === last) return [row];
    last = date;
    return [{ key: `before ${row.key}`, day: names[date] ?? formatDay(row.at) }, row];
  });
}
