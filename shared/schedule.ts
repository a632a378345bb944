import { z } from 'zod';
import { backlogSchema } from './last-scan';
import { planOptionsSchema } from './options';
import { count } from './wording';

export const TRIGGERS = ['nightly', 'weekly', 'cooldown', 'nudge'] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const TIMER_KINDS = ['systemd', 'launchd', 'cron'] as const;
export type TimerKind = (typeof TIMER_KINDS)[number];

export const scheduleSchema = z.object({
  /** When to plan maintenance, in cron syntax. */
  weekly: z.string().optional(),
  /** When to dream, in cron syntax. */
  nightly: z.string().optional(),
  /** Minutes from one plan or run to the next plan. */
  cooldown: z.number().optional(),
  /** The percentage of its limit at which the index calls for a plan. */
  nudge: z.number().optional(),
  /** The most tokens that one scheduled plan may send to the reader. Without it, nothing is sent. */
  read: z.number().optional(),
});
export type Schedule = z.infer<typeof scheduleSchema>;

/** The night's default leaves OpenClaw's own dreaming, at 03:00, time to finish. */
export const USUAL_SCHEDULE: Required<Schedule> = {
  weekly: '0 9 * * MON',
  nightly: '30 4 * * *',
  cooldown: 720,
  nudge: 90,
  read: 100_000,
};

export const waitingPlanSchema = backlogSchema.extend({
  at: z.string(),
  trigger: z.enum(TRIGGERS),
  /** What makes this plan again. */
  options: planOptionsSchema,
  /** The percentage of its limit that the index had reached, for a nudge. */
  fullness: z.number().optional(),
  /** Why the reading left something unread. */
  unread: z.array(z.string()).optional(),
  /** Files that the agent's software has stopped loading. */
  unloaded: z.array(z.string()).optional(),
});
export type WaitingPlan = z.infer<typeof waitingPlanSchema>;

export interface ScheduleStatus {
  root: string;
  schedule: Schedule;
  /** The values of what was turned off, for when it is turned on again. */
  turnedOff?: Schedule;
  timeZone: string;
  /** When the schedule last made a plan, whether or not that still waits. */
  preparedAt?: string;
  /** In the past when it is due. A nudge has no time. */
  next: Partial<Record<Trigger, string>>;
  /** `file` is the saved plan, for `winnow apply`. */
  waiting: (WaitingPlan & { file: string }) | null;
  /** Why the last attempt failed. */
  problem: string | null;
}

/** What came of one root's being due. */
export interface ScheduledRun {
  root: string;
  failed: boolean;
  /** False when there is nothing to review, or the failure has been told before. */
  isNews: boolean;
  message: string;
}

export function describeWaiting({
  trigger,
  proposals,
  contradictions,
  fullness,
  unloaded,
  unread = [],
}: WaitingPlan): string {
  const counts = [
    proposals > 0 && count(proposals, 'proposal'),
    contradictions > 0 && count(contradictions, 'contradiction'),
  ].filter(Boolean);
  const lead = fullness === undefined ? '' : `The index is at ${fullness}% of its limit. `;
  const source = trigger === 'nightly' ? 'The nightly dream' : 'Maintenance';
  const alarm = unloaded ? `Your agent no longer loads ${unloaded.join(' or ')}. ` : '';
  return [`${alarm}${lead}${source} found ${counts.join(' and ') || 'nothing'} to review.`, ...unread].join(' ');
}
