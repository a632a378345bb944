import { absolutize, undatedRelativeDates } from '../../rules/absolutize';
import { mergeDuplicates } from '../../rules/merge-duplicates';
import type { Layout } from '../types';
import { add } from './add';
import { loaded, measure, overBudget } from './budget';
import { dreaming } from './dreaming';
import { markJournals, runNote } from './marks';
import { movable, moveChosen, moveDetail } from './move-detail';
import { classify, detect, enters, indexOf, stores, timeZone } from './places';
import { dropEmptyPromotions, prune } from './prune';
import { report } from './report';
import { MEMORY_LIMIT, REMINDER_GRACE, USER_LIMIT, WINDOW } from './thresholds';
import { distils } from './window';

/** An OpenClaw workspace: MEMORY.md, USER.md and topic files, fed by dated journals. */
export const journal: Layout = {
  name: 'journal',
  detect,
  enters,
  timeZone,
  classify,
  indexPath: (tree) => (tree.has(indexOf(tree)) ? indexOf(tree) : null),
  measure,
  loaded,
  movable,
  holds: 'statements',
  distils,
  daysBetweenRuns: 1,
  options: ['catchUp', 'markJournals', 'runNote'],
  thresholds: [WINDOW, REMINDER_GRACE, MEMORY_LIMIT, USER_LIMIT],
  rules: [
    mergeDuplicates(),
    // A reminder for "tomorrow" is known to be past only once it has its date.
    absolutize,
    prune,
    add,
    moveChosen,
    moveDetail,
    dropEmptyPromotions,
    markJournals,
    runNote,
  ],
  checks: [overBudget, undatedRelativeDates],
  dreaming,
  stores,
  report,
};
