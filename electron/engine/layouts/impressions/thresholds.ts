import type { Threshold } from '../../contract/limits';

function threshold(key: string, label: string, value: number, unit: string): Threshold {
  return { key, label, unit, default: value };
}

export const SHARED_WORDS = threshold('sharedWords', 'Like observations share at least', 60, '% of their words');
export const TOP_WEIGHT = threshold('topWeight', 'A merge raises a weight to at most', 5, 'points');
export const FIRST_DECAY = threshold('firstDecayDays', 'An impression loses one point after', 30, 'days');
export const SECOND_DECAY = threshold('secondDecayDays', 'It loses a second point at', 90, 'days');
export const FLOOR_WEIGHT = threshold('floorWeight', 'Decay stops at a weight of', 1, 'points');
export const ONE_OFF_DAYS = threshold('oneOffDays', 'A slight one-off is removed after', 90, 'days');
export const CAP = threshold('impressionCap', 'Each person keeps at most', 10, 'impressions');
export const RELATE_FROM = threshold('relateFrom', 'A relationship file takes at least', 3, 'impressions');
export const NOTABLE_WEIGHT = threshold('notableWeight', 'A single observation is notable from', 3, 'points');

export const THRESHOLDS = [
  SHARED_WORDS,
  TOP_WEIGHT,
  FIRST_DECAY,
  SECOND_DECAY,
  FLOOR_WEIGHT,
  ONE_OFF_DAYS,
  CAP,
  RELATE_FROM,
  NOTABLE_WEIGHT,
];
