import { Cron } from 'croner';
import { errorInfo, WinnowError } from '@shared/errors';
import { type Schedule, type Trigger, USUAL_SCHEDULE } from '@shared/schedule';
import type { ScheduleEntry } from '../../adapters/schedule/store';
import type { RootState } from '../../adapters/state/root-state';
import { summarise } from '../history/runs';

const MINUTES_IN_YEAR = 525_600;
/** How often the index is measured, and how soon a failure is tried again. */
export const RECHECK_MINUTES = 60;

export function minutesAfter(instant: string, minutes: number): Date {
  return new Date(Date.parse(instant) + minutes * 60_000);
}

export function machineTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function timeZoneOf(entry: ScheduleEntry | undefined, state: RootState): string {
  return state.settings().timeZone ?? entry?.timeZone ?? machineTimeZone();
}

export function lastAppliedAt(state: RootState): string {
  return summarise(state.runs()).find(({ kind, undone }) => kind === 'apply' && !undone)?.at ?? '';
}

function nextMatch(expression: string, after: Date, timezone: string): Date {
  let cause = 'it needs five fields';
  try {
    if (/^(?:@\w+|[^\s:]+(?:\s+[^\s:]+){4})$/.test(expression.trim())) {
      const next = new Cron(expression.trim(), { timezone }).nextRun(after);
      if (next) return next;
      cause = 'that day never comes';
    }
  } catch (error) {
    cause = errorInfo(error).message.replace(/^Cron\w*: |\.$/g, '');
  }
  throw new WinnowError(
    'usage',
    `"${expression}" is not a usable cron expression: ${cause}. Write minute, hour, day, month and weekday, as in "${USUAL_SCHEDULE.nightly}".`,
  );
}

export function checkSchedule({ weekly, nightly, cooldown, nudge, read }: Schedule, now: Date): void {
  for (const expression of [weekly, nightly]) if (expression !== undefined) nextMatch(expression, now, 'UTC');
  const isWithin = (value: number | undefined, most: number): boolean =>
    value === undefined || (Number.isInteger(value) && value >= 1 && value <= most);
  if (!isWithin(cooldown, MINUTES_IN_YEAR))
    throw new WinnowError('usage', `The cooldown must be a whole number of minutes, from 1 to ${MINUTES_IN_YEAR}.`);
  if (!isWithin(read, Infinity))
    throw new WinnowError('usage', 'The cap on reading must be a whole number of tokens, from 1.');
  if (!isWithin(nudge, 100)) throw new WinnowError('usage', 'The nudge must be a whole percentage, from 1 to 100.');
}

/** Each time counts from when its trigger was last served, so however many were missed, one is due. */
export function nextTimes(entry: ScheduleEntry, state: RootState): Partial<Record<Trigger, Date>> {
  const { schedule, since } = entry;
  const times: Partial<Record<Trigger, Date>> = {};
  for (const trigger of ['weekly', 'nightly'] as const) {
    const [expression, from] = [schedule[trigger], since[trigger]];
    if (expression && from) times[trigger] = nextMatch(expression, new Date(from), timeZoneOf(entry, state));
  }
  if (schedule.cooldown && since.cooldown) {
    const applied = lastAppliedAt(state);
    times.cooldown = minutesAfter(applied > since.cooldown ? applied : since.cooldown, schedule.cooldown);
  }
  return times;
}
