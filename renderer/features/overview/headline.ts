import type { Stage } from '@shared/plan';
import type { RootOverview } from '@shared/review';
import { formatDay, plural } from '../../ui/format';

export const STAGE_LABELS: Record<Stage, string> = { daily: 'daily logs', topical: 'topical stores' };

export function runDates({ lastRun, nextRun }: Pick<RootOverview, 'lastRun' | 'nextRun'>): string {
  return `${lastRun ? `Last run ${formatDay(lastRun)}` : 'Never run'} · Next due ${formatDay(nextRun)}`;
}

/** For a plan with nothing in it. Memory is called healthy only when all of it was checked and no finding is open. */
export function idleHeadline(findings: number, only?: Stage): string {
  if (only) return `Nothing is due in the ${STAGE_LABELS[only]}`;
  return findings > 0 ? `Nothing is due, with ${plural(findings, 'finding')} to look at` : 'Memory is healthy';
}
