import type { Archive, Layout } from '../../contract/types';
import { absolutize, undatedRelativeDates } from '../../rules/absolutize';
import { mergeDuplicates } from '../../rules/merge-duplicates';
import { archiveNotes, archivePassages, GRACE } from '../../rules/winnowing/archive';
import { pruneDebris } from '../../rules/winnowing/debris';
import { impossibleDates } from '../../rules/winnowing/impossible-dates';
import { mergeSections } from '../../rules/winnowing/repeated-sections';
import { noIndexYet } from '../sizes';
import { add, waitingForRoom } from './add';
import { loadOrder } from './allowance';
import { loaded, measure, overBudget, pastPromotionLimit } from './budget';
import { dreaming } from './dreaming';
import { markJournals, runNote } from './marks';
import { movable, moveChosen, moveDetail } from './move-detail';
import { classify, detect, enters, indexOf, memoryFolder, stores, timeZone } from './places';
import { dropEmptyPromotions, prune } from './prune';
import { report } from './report';
import { MEMORY_LIMIT, TOTAL_LIMIT, USER_LIMIT, WINDOW } from './thresholds';
import { distilledNotes, distils } from './window';

const ARCHIVE: Required<Archive> = { folder: (tree) => `${memoryFolder(tree)}/archive`, remember: distilledNotes };

/** An OpenClaw workspace: MEMORY.md, USER.md and topic files, fed by dated journals. */
export const journal: Layout = {
  name: 'journal',
  detect,
  enters,
  timeZone,
  classify,
  indexPath: (tree) => (tree.has(indexOf(tree)) ? indexOf(tree) : null),
  withoutIndex: noIndexYet('MEMORY.md'),
  measure,
  loaded,
  loadOrder,
  movable,
  holds: 'statements',
  distils,
  archive: ARCHIVE,
  detailFile: (tree) => `${memoryFolder(tree)}/details.md`,
  daysBetweenRuns: 1,
  options: ['catchUp', 'markJournals', 'runNote'],
  thresholds: [WINDOW, GRACE, MEMORY_LIMIT, USER_LIMIT, TOTAL_LIMIT],
  rules: [
    archiveNotes(ARCHIVE),
    pruneDebris,
    mergeSections,
    mergeDuplicates(),
    // A reminder for "tomorrow" is known to be past only once it has its date.
    absolutize,
    prune,
    archivePassages(ARCHIVE),
    moveChosen,
    // Room is made before anything is added.
    moveDetail,
    add,
    dropEmptyPromotions,
    markJournals,
    runNote,
  ],
  checks: [overBudget, waitingForRoom, pastPromotionLimit, undatedRelativeDates, impossibleDates],
  dreaming,
  stores,
  report,
};
