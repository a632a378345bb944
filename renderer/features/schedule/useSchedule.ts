import type { ScheduleStatus } from '@shared/schedule';
import { useEffect, useState } from 'react';
import { type Loaded, useCall } from '../../state/useCall';
import { useWorkspace } from '../../state/workspace';

/** A root's schedule, read again when a schedule changes or a run may have outdated its plan. */
export function useSchedule(root: string): Loaded<ScheduleStatus> {
  const [changes, setChanges] = useState(0);
  const runs = useWorkspace((state) => state.history.length);
  useEffect(
    () =>
      window.winnow.onEvent(({ type }) => {
        if (type === 'schedules-changed') setChanges((count) => count + 1);
      }),
    [],
  );
  return useCall('scheduleStatus', { root }, `${changes} ${runs}`);
}
