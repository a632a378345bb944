import type { scheduleCalls } from '@shared/calls/schedule';
import type { Handlers } from '@shared/calls/types';
import { ScheduleStore } from '../../adapters/schedule/store';
import { runDue } from './run';
import { dismissWaitingPlan, listSchedules, removeSchedule, scheduleStatus, setSchedule } from './schedules';
import { openWorkspace } from '../workspace/open';
import type { Host } from '../workspace/host';
import { timerOf } from './timer';

export function scheduleHandlers({ environment, emit }: Host): Handlers<typeof scheduleCalls> {
  const { home } = environment;
  return {
    scheduleStatus: ({ root }) => Promise.resolve(scheduleStatus(home, root)),
    setSchedule: async ({ root, schedule }) => {
      const status = setSchedule(await openWorkspace(root, environment), schedule);
      emit({ type: 'schedules-changed' });
      return status;
    },
    dismissWaitingPlan: ({ root }) => {
      dismissWaitingPlan(home, root);
      emit({ type: 'schedules-changed' });
      return Promise.resolve(null);
    },
    runDueSchedules: async () => {
      const runs = await runDue(environment);
      if (runs.length > 0) emit({ type: 'schedules-changed' });
      return runs;
    },
    hasSchedules: () => Promise.resolve(!new ScheduleStore(home).isEmpty),
    listSchedules: () => Promise.resolve(listSchedules(home)),
    removeSchedule: ({ root }) => Promise.resolve(removeSchedule(home, root)),
    timerText: (request) => Promise.resolve(timerOf(home, request).text),
    installTimer: (request) => {
      const timer = timerOf(home, request);
      timer.install();
      return Promise.resolve(timer.kind);
    },
    uninstallTimer: (request) => {
      const timer = timerOf(home, request);
      timer.uninstall();
      return Promise.resolve(timer.kind);
    },
  };
}
