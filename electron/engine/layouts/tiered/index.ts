import type { Layout } from '../../contract/types';
import { archivePassages, GRACE } from '../../rules/winnowing/archive';
import { pruneDebris } from '../../rules/winnowing/debris';
import { impossibleDates } from '../../rules/winnowing/impossible-dates';
import { mergeSections } from '../../rules/winnowing/repeated-sections';
import { noIndexYet } from '../sizes';
import { demoteChosen, loaded, movable } from './budget/chosen';
import { demote, overBudget } from './budget/demote';
import { refreshIndex } from './budget/refresh-index';
import { classify, stores } from './classify';
import { foldLogs } from './daily/fold-logs';
import { dailyReadme, monthlyReadmes, quarterlyReadmes } from './daily/summaries';
import { dreaming } from './dreaming';
import { defaultValues, understood } from './identity/identity';
import { indexOf, storeFolder, storeOf } from './places';
import { report } from './report';
import { detect, linkBases, preflight, timeZone } from './root';
import { saveReport } from './save-report';
import { INDEX_LIMIT, README_LIMIT, THEME_SIZE } from './thresholds';
import { archive } from './topical/archive';
import { foldAdditions } from './topical/fold-additions';
import { mergeEntries } from './topical/merge-entries';
import { mergeStatements } from './topical/merge-statements';
import { prune, retentionFindings } from './topical/prune';
import { splitReadmes } from './topical/split-readmes';
import { storeReadmes } from './topical/store-readmes';
import { themes } from './topical/themes';

/** A small, always-loaded MEMORY.md over daily logs and seven topical stores, beside the agent's identity files. */
export const tiered: Layout = {
  name: 'tiered',
  detect,
  preflight,
  linkBases,
  timeZone,
  classify,
  indexPath: (tree) => (tree.has(indexOf(tree)) ? indexOf(tree) : null),
  withoutIndex: noIndexYet('MEMORY.md'),
  measure: (tree, situation) =>
    tree.has(indexOf(tree))
      ? { unit: 'bytes', limit: situation.threshold(INDEX_LIMIT), used: tree.size(indexOf(tree)) }
      : null,
  loaded,
  movable,
  holds: 'files-and-index',
  pendingIndex: true,
  archiveFor: (tree, path) => `${storeFolder(tree, storeOf(tree, path) ?? 'analysis')}/archive`,
  detailFile: (tree) => `${storeFolder(tree, 'analysis')}/details.md`,
  daysBetweenRuns: 7,
  options: ['only', 'saveReport'],
  thresholds: [INDEX_LIMIT, README_LIMIT, THEME_SIZE, GRACE],
  rules: [
    foldLogs,
    ...[pruneDebris, mergeSections, archivePassages({})].map((rule) => ({ ...rule, stage: 'topical' as const })),
    // Statements merge before whole files do, while each is still where it was judged.
    mergeStatements,
    foldAdditions,
    mergeEntries,
    archive,
    prune,
    // Nothing moves from here on, so what describes the stores describes them as they will be.
    themes,
    splitReadmes,
    monthlyReadmes,
    quarterlyReadmes,
    dailyReadme,
    demoteChosen,
    demote,
    storeReadmes,
    refreshIndex,
    saveReport,
  ],
  checks: [defaultValues, overBudget, retentionFindings, impossibleDates],
  dreaming,
  stores,
  understood,
  report,
};
