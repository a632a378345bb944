import { count } from '@shared/wording';
import { groupBy, unique } from '../../../collections';
import { monthName } from '../../../documents/dates';
import type { Draft } from '../../../contract/draft';
import type { Rule, RuleContext } from '../../../contract/types';
import { folderOf, nameOf, stemOf } from '../../../tree/paths';
import type { Tree } from '../../../tree/tree';
import { isSound, readmeOf, storeFolder } from '../places';
import { blocksIn, type GeneratedFile, linkedByHand, paragraphs, pointer, section, writeGenerated } from '../writing';
import { gapsIn, monthOf, monthsOf, QUARTER_FOLDER, quarterName } from './calendar';
import { gistOf, highlightSections, highlightsOf } from './digest';
import { isLog, type Log, monthFiles, newestFirst } from './logs';

const MOST_IN_A_MONTH = 20;
const MOST_IN_A_QUARTER = 12;

/** What each folded month decided, learned and changed, its gaps, and its days. */
export const monthlyReadmes: Rule = {
  name: 'monthly-readmes',
  stage: 'daily',
  derived: true,
  *propose(context) {
    const { tree } = context;
    for (const [folder, logs] of groupBy(foldedLogs(context), (log) => log.folder ?? '')) {
      const path = readmeOf(tree, folder);
      const month = nameOf(folder);
      if (
        !wantsSummary(
          tree,
          path,
          logs.filter((log) => arrived(tree, log, month)).map((log) => log.path),
        )
      )
        continue;
      const gaps = gapsIn(
        month,
        logs.map(({ day }) => day),
      );
      const body = paragraphs(
        context.reword({
          task: 'summary',
          sources: highlightsOf(context, logs).map(({ log, text }) => `${log.day}: ${text}`),
          extractive: `${extentOf(logs)}.`,
        }),
        ...highlightSections(context, path, highlightsOf(context, logs), MOST_IN_A_MONTH),
        section('Gaps', gaps.length ? [`No log on ${gaps.join(', ')} ${monthName(month)}.`] : []),
        section(
          'Days',
          logs.map((log) => dayLine(context, path, log)),
        ),
      );
      yield* summary(context, month, monthName(month), logs, { path, body, purpose: 'monthly-summary' });
    }
  },
};

/** The months' summaries in brief. */
export const quarterlyReadmes: Rule = {
  name: 'quarterly-readmes',
  stage: 'daily',
  derived: true,
  *propose(context) {
    const { tree } = context;
    for (const [folder, logs] of groupBy(foldedLogs(context), (log) => folderOf(log.folder ?? ''))) {
      const path = readmeOf(tree, folder);
      const quarter = nameOf(folder);
      const newcomers = logs
        .filter((log) => arrived(tree, log, quarter))
        .map((log) => readmeOf(tree, log.folder ?? ''));
      if (!QUARTER_FOLDER.test(quarter) || !wantsSummary(tree, path, newcomers)) continue;
      const silent = monthsOf(quarter).filter((month) => !logs.some((log) => log.month === month));
      const body = paragraphs(
        `${extentOf(logs)}.`,
        ...highlightSections(context, path, highlightsOf(context, logs), MOST_IN_A_QUARTER),
        section('Gaps', silent.length ? [`No logs in ${silent.map(monthName).join(' or ')}.`] : []),
        section(
          'Months',
          periodLines(
            context,
            path,
            groupBy(logs, (log) => log.folder ?? ''),
          ),
        ),
      );
      yield* summary(context, quarter, quarterName(quarter), logs, { path, body, purpose: 'quarterly-summary' });
    }
  },
};

/** The way into the daily store: the current month's days, and the archive. */
export const dailyReadme: Rule = {
  name: 'daily-readme',
  stage: 'daily',
  derived: true,
  *propose(context) {
    const { tree, today } = context;
    const daily = storeFolder(tree, 'daily');
    const path = readmeOf(tree, daily);
    const folded = foldedLogs(context);
    const loose = allLogs(tree).filter((log) => log.folder === null || log.month >= monthOf(today));
    const archive = groupBy(folded, (log) => `${daily}/${log.path.slice(daily.length + 1).split('/')[0]}`);
    const targets = [...loose.map((log) => log.path), ...[...archive.keys()].map((folder) => entranceOf(tree, folder))];
    if (!wantsSummary(tree, path, targets)) return;

    const months = [...groupBy(loose, (log) => log.month)];
    const body = paragraphs(
      ...months.map(([month, logs]) =>
        section(
          monthName(month),
          logs.map((log) => dayLine(context, path, log)),
        ),
      ),
      section('Archive', periodLines(context, path, archive)),
    );
    const heading = {
      title: 'Daily logs',
      description: 'The current month’s logs, and the archive.',
      tags: ['daily-log', 'index'],
    };
    const operations = writeGenerated(context, { ...heading, purpose: 'index', path, block: 'logs', body });
    if (operations.length === 0) return;
    yield {
      kind: 'index',
      identity: [path],
      title: 'List the current month and the archive in the daily README',
      reason: 'The README is how the agent finds its logs. Text that someone else wrote in it stays.',
      risk: 'safe',
      sources: [],
      operations,
    };
  },
};

function allLogs(tree: Tree): Log[] {
  return newestFirst(monthFiles(tree).filter(isLog));
}

function foldedLogs({ tree, today }: RuleContext): Log[] {
  return allLogs(tree).filter(({ folder, month }) => folder !== null && month < monthOf(today));
}

/** Whether this run brought the log into the month's or quarter's folder of that name. */
function arrived(tree: Tree, log: Log, period: string): boolean {
  return !tree.originPath(log.path).includes(`/${period}/`);
}

/** A README that someone else keeps gets a block only when it leaves something out. */
function wantsSummary(tree: Tree, path: string, targets: string[]): boolean {
  if (!tree.has(path)) return true;
  const listed = linkedByHand(tree, path);
  return isSound(tree, path) && (blocksIn(tree, path).length > 0 || targets.some((target) => !listed.has(target)));
}

function extentOf(logs: Log[]): string {
  const days = unique(logs.map(({ day }) => day));
  return `${count(logs.length, 'log')}, ${days.length > 1 ? `from ${days.at(-1)} to ${days[0]}` : `on ${days[0]}`}`;
}

function dayLine(context: RuleContext, readme: string, log: Log): string {
  return pointer(
    context.tree,
    readme,
    log.path,
    stemOf(log.path).startsWith(log.day) ? stemOf(log.path) : log.day,
    gistOf(context, log),
  );
}

function entranceOf(tree: Tree, folder: string): string {
  return tree.find(`${folder}/README.md`) ?? folder;
}

function periodLines(context: RuleContext, readme: string, periods: Map<string, Log[]>): string[] {
  return Array.from(periods, ([folder, logs]) => {
    const period = nameOf(folder);
    const topics = groupBy(highlightsOf(context, logs), ({ topic }) => topic);
    const amounts = [
      [logs.length, 'log'],
      [topics.get('Decisions')?.length ?? 0, 'decision'],
      [topics.get('Lessons')?.length ?? 0, 'lesson'],
      [topics.get('Changes')?.length ?? 0, 'change'],
    ] as const;
    const hook = amounts.flatMap(([amount, noun]) => (amount ? count(amount, noun) : [])).join(', ');
    const name = QUARTER_FOLDER.test(period) ? quarterName(period) : monthName(period);
    return pointer(context.tree, readme, entranceOf(context.tree, folder), name, hook);
  });
}

function* summary(
  context: RuleContext,
  period: string,
  name: string,
  logs: Log[],
  file: Pick<GeneratedFile, 'path' | 'body' | 'purpose'>,
): Iterable<Draft> {
  const description = `Decisions, lessons and changes in the daily logs of ${name}.`;
  const heading = { title: name, description, tags: ['daily-log', 'summary', period] };
  const operations = writeGenerated(context, { ...file, ...heading, block: 'summary' });
  if (operations.length === 0) return;
  yield {
    kind: 'summarize',
    identity: [period],
    title: `${context.tree.has(file.path) ? 'Refresh the summary of' : 'Summarise'} ${name}`,
    reason: `The README quotes what matters in ${count(logs.length, 'log')}, so that the agent need not open each one.`,
    risk: 'safe',
    sources: logs.map(({ path }) => context.tree.quote(path)),
    operations,
    tally: [{ group: 'daily', action: 'summarised', count: 1 }],
  };
}
