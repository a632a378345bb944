import type { Stage } from '@shared/plan';
import type { Review } from '@shared/review';
import { plural } from '../../ui/format';

export const STAGE_LABELS: Record<Stage, string> = { daily: 'daily logs', topical: 'topical stores' };

/** For a plan with nothing in it. Memory is called healthy only when all of it was checked and nothing was found. */
export function idleHeadline({ plan: { findings } }: Review, only?: Stage): string {
  if (only) return `Nothing is due in the ${STAGE_LABELS[only]}`;
  return findings.length > 0
    ? `Nothing is due, with ${plural(findings.length, 'finding')} to look at`
    : 'Memory is healthy';
}
