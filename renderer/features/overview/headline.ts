import type { Stage } from '@shared/plan';
import type { RootOverview } from '@shared/review';
import { NOTHING_FOUND } from '@shared/wording';
import { formatDay, plural } from '../../ui/format';

export const STAGE_LABELS: Record<Stage, string> = { daily: 'daily logs', topical: 'topical stores' };

export function runDates({ lastRun, nextRun }: Pick<RootOverview, 'lastRun' | 'nextRun'>): string {
  return `${lastRun ? `Last run ${formatDay(lastRun)}` : 'Never run'} · Next due ${formatDay(nextRun)}`;
}

/** For a plan with nothing in it. The rules cannot tell that memory is sound, only that they saw nothing wrong. */
export function idleHeadline(findings: number, only?: Stage): string {
  if (only) return `Nothing is due in the ${STAGE_LABELS[only]}`;
  return findings > 0 ? `Nothing is due, with ${plural(findings, 'finding')} to look at` : NOTHING_FOUND;
}
