import { count } from '@shared/wording';
import type { Probe } from '../../contract/files';
import { absolutize, undatedRelativeDates } from '../../rules/absolutize';
import type { Layout, ReportInput, Rule } from '../../contract/types';
import { pruneDebris } from '../../rules/winnowing/debris';
import { impossibleDates } from '../../rules/winnowing/impossible-dates';
import { mergeSections } from '../../rules/winnowing/repeated-sections';
import type { Tree } from '../../tree/tree';
import { classify as classifyInProject, indexOf, isCodeProject } from '../indexed/files';
import { mergeFiles, mergeStatements } from '../indexed/merge';
import { listOrphans, orphanFindings } from '../indexed/orphans';
import { HOOK_LENGTH } from '../indexed/pointers';
import { mergePointers, repairLinks } from '../indexed/repair-links';
import { remainingFindings } from '../indexed/report';
import { plainReport } from '../plain-report';
import { noIndexYet } from '../sizes';
import { storesBy } from '../stores';

const PERSONAL = 'GEMINI.md';

/** Elsewhere a GEMINI.md is a project's instructions, unless Gemini CLI has saved facts in it. */
function detect(probe: Probe, isInPlace = false): boolean {
  if (isInPlace) return probe.list('').some(({ name }) => name === PERSONAL || name === 'MEMORY.md');
  return !isCodeProject(probe) && /^## Gemini Added Memories$/m.test(probe.head(PERSONAL) ?? '');
}

function isHome(tree: Tree): boolean {
  return tree.has(PERSONAL) && !tree.has(indexOf(tree));
}

function indexPath(tree: Tree): string | null {
  return [indexOf(tree), PERSONAL].find((path) => tree.has(path)) ?? null;
}

const classify: Layout['classify'] = (tree, path) => {
  if (!isHome(tree)) return classifyInProject(tree, path);
  return path === PERSONAL ? { role: 'index', store: 'user', describes: 'user' } : null;
};

/** The home has no index, and whatever else lies there is not memory. */
function inProjects(rule: Rule): Rule {
  return { ...rule, propose: (context) => (isHome(context.disk) ? [] : rule.propose(context)) };
}

function report(input: ReportInput): string {
  const { disk, tree } = input;
  const path = indexPath(disk);
  const figures = path
    ? [`${path}: ${disk.size(path).toLocaleString('en-US')} → ${count(tree.size(path), 'byte')}`]
    : [];
  return plainReport(input, figures, remainingFindings(input));
}

/** Gemini CLI: the person's facts in its home's GEMINI.md, or one project's MEMORY.md with notes beside it. */
export const gemini: Layout = {
  name: 'gemini',
  detect,
  // The home's folders hold chats, extensions and the projects' own roots.
  enters: () => false,
  classify,
  indexPath,
  withoutIndex: noIndexYet('MEMORY.md'),
  measure: () => null,
  holds: 'statements',
  daysBetweenRuns: 7,
  options: [],
  thresholds: [HOOK_LENGTH],
  rules: [
    pruneDebris,
    mergeSections,
    mergeStatements,
    absolutize,
    ...[repairLinks, mergeFiles, mergePointers, listOrphans].map(inProjects),
  ],
  checks: [orphanFindings, undatedRelativeDates, impossibleDates],
  dreaming: { protects: ({ tree }, { path }) => classify(tree, path)?.describes === 'user' },
  stores: storesBy(classify),
  report,
};
