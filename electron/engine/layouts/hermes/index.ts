import { count } from '@shared/wording';
import { absolutize, undatedRelativeDates } from '../../rules/absolutize';
import { mergeDuplicates } from '../../rules/merge-duplicates';
import type { Check, Layout, ReportInput } from '../../contract/types';
import { impossibleDates } from '../../rules/winnowing/impossible-dates';
import { openFindings } from '../open-findings';
import { plainReport } from '../plain-report';
import { noIndexYet } from '../sizes';
import { storesBy } from '../stores';
import { indexPath, lengthOf, loaded, measure, MEMORY_LIMIT, overBudget, USER_LIMIT } from './budget';
import { classify, detect, formats, MEMORY, USER } from './files';
import { strandedWrites, understood, withWarning } from './waiting';

const unreadSettings: Check = ({ disk, configured }) =>
  (configured?.problems ?? []).map((message) => ({
    kind: 'unchecked',
    path: indexPath(disk) ?? MEMORY,
    line: 1,
    message,
  }));

function report(input: ReportInput): string {
  const files = loaded(input.tree, input);
  const figures = files.map(
    ({ path, used, limit }) =>
      `${path}: ${lengthOf(input.disk, path).toLocaleString('en-US')} → ${used.toLocaleString('en-US')} of ${count(limit, 'character')}`,
  );
  const fitting = files.flatMap(({ path, cut }) => (cut ? [] : path));
  const remaining = openFindings(input).filter(({ kind, path }) => kind !== 'over-budget' || !fitting.includes(path));
  return plainReport(input, figures, remaining);
}

/** Hermes' two short files of entries, both loaded whole. There is no topic file or archive to move anything to. */
export const hermes: Layout = {
  name: 'hermes',
  detect,
  exclusive: { agent: 'Hermes', harm: 'Hermes refuses to edit a file that is not in its own exact form' },
  enters: () => false,
  formats: () => formats,
  classify,
  indexPath,
  withoutIndex: noIndexYet('MEMORY.md'),
  measure,
  loaded,
  holds: 'statements',
  daysBetweenRuns: 7,
  options: [],
  thresholds: [MEMORY_LIMIT, USER_LIMIT],
  rules: [mergeDuplicates(), absolutize],
  checks: [overBudget, strandedWrites, unreadSettings, undatedRelativeDates, impossibleDates],
  adapt: withWarning,
  dreaming: { protects: (_context, { path, statement }) => path === USER || !statement },
  stores: storesBy(classify),
  understood,
  report,
};
