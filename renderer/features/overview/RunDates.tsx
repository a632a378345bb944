import type { RootOverview } from '@shared/review';
import type { ReactNode } from 'react';
import { formatDay, formatMoment } from '../../ui/format';
import { nextScheduled } from '../schedule/times';
import { useSchedule } from '../schedule/useSchedule';

type Dates = Pick<RootOverview, 'root' | 'lastRun' | 'nextRun'>;

/** What was last done for an agent, and what comes next: by its schedule, where it has one. */
export function RunDates({ root, lastRun, nextRun }: Dates): ReactNode {
  const status = useSchedule(root).value;
  const prepared = status?.preparedAt ?? status?.waiting?.at;
  const isPrepared = prepared !== undefined && (!lastRun || new Date(prepared) > new Date(lastRun));
  const parts = [
    lastRun ? `Last run ${formatDay(lastRun)}` : 'Nothing applied yet',
    isPrepared && `Plan prepared ${formatMoment(prepared)}`,
    (status && nextScheduled(status)) ?? (lastRun && `Next due ${formatDay(nextRun)}`),
  ];
  return <p className="muted">{parts.filter(Boolean).join(' · ')}</p>;
}
