import type { Layout } from '../../contract/types';
import { absolutize, undatedRelativeDates } from '../../rules/absolutize';
import { archiveNotes, archivePassages, GRACE } from '../../rules/winnowing/archive';
import { pruneDebris } from '../../rules/winnowing/debris';
import { impossibleDates } from '../../rules/winnowing/impossible-dates';
import { mergeSections } from '../../rules/winnowing/repeated-sections';
import { noIndexYet } from '../sizes';
import { storesBy } from '../stores';
import { BYTE_LIMIT, CHARACTER_LIMIT, LINE_LIMIT, loaded, measure, overBudget } from './budget/limits';
import { movable, moveChosen, moveNotes, movePointers } from './budget/move-out';
import { shortenHooks } from './budget/shorten-hooks';
import { dreaming } from './dreaming';
import { classify, detect, enters, indexOf } from './files';
import { mergeFiles, mergeStatements } from './merge';
import { listOrphans, orphanFindings } from './orphans';
import { HOOK_LENGTH } from './pointers';
import { mergePointers, repairLinks } from './repair-links';
import { report } from './report';

const ARCHIVE = { folder: (): string => 'archive' };

/** Claude Code's auto memory: a MEMORY.md of pointers, of which only the top is loaded, beside topic files. */
export const indexed: Layout = {
  name: 'index',
  isPerProject: true,
  detect,
  enters,
  classify,
  indexPath: (tree) => (tree.has(indexOf(tree)) ? indexOf(tree) : null),
  withoutIndex: noIndexYet('MEMORY.md'),
  measure,
  loaded,
  movable,
  holds: 'statements',
  archive: ARCHIVE,
  detailFile: () => 'details.md',
  daysBetweenRuns: 7,
  options: [],
  thresholds: [LINE_LIMIT, CHARACTER_LIMIT, BYTE_LIMIT, HOOK_LENGTH, GRACE],
  rules: [
    archiveNotes(ARCHIVE),
    pruneDebris,
    mergeSections,
    mergeStatements,
    // Dates are settled while each line is still in the file that dates it.
    absolutize,
    archivePassages(ARCHIVE),
    repairLinks,
    mergeFiles,
    mergePointers,
    listOrphans,
    // The index has all its lines from here on; what is least missed leaves first.
    ...moveChosen,
    shortenHooks,
    moveNotes,
    movePointers,
  ],
  checks: [overBudget, orphanFindings, undatedRelativeDates, impossibleDates],
  dreaming,
  stores: storesBy(classify),
  report,
};
