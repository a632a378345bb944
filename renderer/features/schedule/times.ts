import type { ScheduleStatus } from '@shared/schedule';

/** In the zone that the schedule keeps, which need not be this screen's. */
export function formatScheduled(iso: string, timeZone: string): string {
  const moment = new Date(iso).toLocaleString('en-US', {
    weekday: 'short',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZone,
  });
  return `${moment}, ${timeZone} time`;
}

/** What the schedule does next, where it has a time. */
export function nextScheduled({ next, timeZone }: ScheduleStatus): string | undefined {
  const [first] = Object.entries(next).sort(([, a], [, b]) => a.localeCompare(b));
  return first && `Next ${first[0] === 'nightly' ? 'dream' : 'plan'} ${formatScheduled(first[1], timeZone)}`;
}
