import type { Layout } from '../../contract/types';
import { decay } from './decay';
import { dreaming } from './dreaming';
import { unreadableLines } from './impression';
import { merge } from './merge';
import { order } from './order';
import { classify } from './people';
import { detect, enters, stores } from './places';
import { namesakes, relate } from './relate';
import { cap, prune } from './remove';
import { report } from './report';
import { THRESHOLDS } from './thresholds';

/** A chat bot's weighted observations, one JSONL file for each person, and a curated file about each. */
export const impressions: Layout = {
  name: 'impressions',
  detect: (probe) => detect(probe),
  enters,
  classify,
  indexPath: () => null,
  withoutIndex:
    'Impressions are kept for each person, so there is no index to outgrow. Maintenance merges them and caps how many each person has.',
  measure: () => null,
  holds: 'statements',
  daysBetweenRuns: 1,
  options: [],
  thresholds: THRESHOLDS,
  // Relating comes before any removal, since a boundary may only go once the relationship file has it.
  rules: [merge, decay, relate, prune, cap, order],
  checks: [unreadableLines, namesakes],
  dreaming,
  stores,
  report,
};
