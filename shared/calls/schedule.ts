import { z } from 'zod';
import { type ScheduledRun, scheduleSchema, type ScheduleStatus, type TimerKind } from '../schedule';
import { root, takes, takesLocally } from './types';

export interface TimerRequest {
  /** By default this system's own. */
  kind?: TimerKind;
  /** The words that run the schedules that are due. */
  command: string[];
}

export const scheduleCalls = {
  scheduleStatus: takes(z.object({ root })).returns<ScheduleStatus>(),
  /** Replaces the root's schedule. An empty one removes it. */
  setSchedule: takes(z.object({ root, schedule: scheduleSchema }))
    .writes()
    .returns<ScheduleStatus>(),
  /** The waiting plan has been looked at. */
  dismissWaitingPlan: takes(z.object({ root })).writes().returns<null>(),
  /** Prepares the plans that are due. It writes to no root. */
  runDueSchedules: takes(z.object({})).returns<ScheduledRun[]>(),
  hasSchedules: takesLocally().returns<boolean>(),
  /** A damaged schedule is a problem, and hides no other. */
  listSchedules: takesLocally().returns<{ schedules: ScheduleStatus[]; problems: string[] }>(),
  /** Also of a root that is gone. Gives the root's true path. */
  removeSchedule: takesLocally<{ root: string }>().returns<string>(),
  timerText: takesLocally<TimerRequest>().returns<string>(),
  installTimer: takesLocally<TimerRequest>().returns<TimerKind>(),
  uninstallTimer: takesLocally<TimerRequest>().returns<TimerKind>(),
};
