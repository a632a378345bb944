import { z } from 'zod';
import { type ScheduledRun, scheduleSchema, type ScheduleStatus } from '../schedule';
import { root, takes } from './types';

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
};
