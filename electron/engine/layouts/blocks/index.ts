import type { Layout } from '../../contract/types';
import { unclearBlocks } from './block';
import { finishCorrection, recommend } from './contradictions';
import { confirmOrDecay } from './decay';
import { dreaming } from './dreaming';
import { alignImports, imported } from './imports';
import { merge } from './merge';
import { classify, detect, enters, stores } from './places';
import { report } from './report';
import { BREADTH, DECAY_FLOOR, DECAY_STEP, DEMOTE_BELOW, PROMOTE_FROM, PRUNE_BELOW, STALE_DAYS } from './thresholds';
import { demote, promote, prune } from './tiers';

/** One memory per file, in `core/` or `archival/`, each with a confidence that fades unless it is confirmed. */
export const blocks: Layout = {
  name: 'blocks',
  detect,
  enters,
  classify,
  indexPath: () => null,
  withoutIndex:
    'This agent loads the blocks that its CLAUDE.md names in @core/ lines, each one whole. Archival blocks load only when it searches for them.',
  measure: () => null,
  imported,
  holds: 'files',
  memoryPerFile: true,
  daysBetweenRuns: 7,
  options: [],
  thresholds: [STALE_DAYS, DECAY_STEP, DECAY_FLOOR, PROMOTE_FROM, BREADTH, DEMOTE_BELOW, PRUNE_BELOW],
  // Pruning comes first, so that a pruned block is not moved, and does not count towards another's promotion.
  rules: [merge, confirmOrDecay, prune, promote, demote, alignImports],
  checks: [unclearBlocks],
  recommend,
  finishCorrection,
  dreaming,
  stores,
  report,
};
