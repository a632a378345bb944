import type { Stage } from '@shared/plan';
import { NOTHING_FOUND } from '@shared/wording';
import { plural } from '../../ui/format';

export const STAGE_LABELS: Record<Stage, string> = { daily: 'daily logs', topical: 'topical stores' };

/** For a plan with nothing in it. The rules cannot tell that memory is sound, only that they saw nothing wrong. */
export function idleHeadline(findings: number, only?: Stage): string {
  if (only) return `Nothing is due in the ${STAGE_LABELS[only]}`;
  return findings > 0 ? `Nothing is due, with ${plural(findings, 'finding')} to look at` : NOTHING_FOUND;
}
