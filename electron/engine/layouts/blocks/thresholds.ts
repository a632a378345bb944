import type { Threshold } from '../../contract/limits';

const confidence = (key: string, label: string, value: number): Threshold => ({
  key,
  label,
  unit: 'confidence',
  default: value,
});

export const STALE_DAYS: Threshold = { key: 'staleDays', label: 'A block decays after', unit: 'days', default: 30 };
export const DECAY_STEP = confidence('decayStep', 'Each decay takes', 0.1);
export const DECAY_FLOOR = confidence('decayFloor', 'Decay stops at', 0.1);
export const PROMOTE_FROM = confidence('promoteFrom', 'Promote to core from', 0.85);
export const BREADTH: Threshold = {
  key: 'breadth',
  label: 'A promotion takes at least',
  unit: 'summaries or projects',
  default: 2,
};
export const DEMOTE_BELOW = confidence('demoteBelow', 'Demote from core below', 0.7);
export const PRUNE_BELOW = confidence('pruneBelow', 'Prune below', 0.3);
