import type { scheduleCalls } from '@shared/calls/schedule';
import type { Handlers } from '@shared/calls/types';
import { runDue } from './run';
import { dismissWaitingPlan, scheduleStatus, setSchedule } from './schedules';
import { openWorkspace } from '../workspace/open';
import type { Host } from '../workspace/host';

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
  };
}
