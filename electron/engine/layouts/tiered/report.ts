import type { ContradictionSide } from '@shared/plan';
import { count, escapeMarkdown, NOTHING_FOUND, shorten } from '@shared/wording';
import { groupBy } from '../../collections';
import { monthName } from '../../documents/dates';
import type { ReportInput } from '../../contract/types';
import { leftOver, unsettledIn } from '../../report/lists';
import { openFindings } from '../open-findings';
import { gapsIn } from './daily/calendar';
import { isLog, monthFiles, newestFirst } from './daily/logs';
import { bodyOf, capitalised, indexOf, STORES } from './places';
import { paragraphs, section } from './writing';

const STATES: Record<ReportInput['contradictions'][number]['state'], string> = {
  open: 'Open',
  deferred: 'Deferred',
  resolved: 'Resolved',
  recorded: 'Answer only recorded: logs and identity files are never edited',
  compatible: 'Both are true',
};

export function report(input: ReportInput): string {
  return `${paragraphs(
    verdict(input),
    section('Daily logs', daily(input)),
    section('Topical stores', topical(input)),
    section('Contradictions', contradictions(input)),
    section('Index', index(input)),
    section('For review', forReview(input)),
    `Next maintenance: ${input.nextRun}.`,
  )}\n`;
}

function verdict({ applied, left, contradictions, budget, options, findings }: ReportInput): string {
  if (applied.length > 0) return '';
  const isWell =
    contradictions.every(({ confidence }) => confidence === 'possible') && (!budget || budget.after < budget.limit);
  if (left.length > 0 || !isWell || options.only) return 'No file was changed.';
  const size = budget ? ` The index has ${count(budget.after, 'byte')}.` : '';
  return `${NOTHING_FOUND} to change.${size}${findings.length ? ' See the notes for review below.' : ''}`;
}

function total({ applied }: ReportInput, group: string, action: string): number {
  const tallies = applied
    .flatMap(({ tally }) => tally)
    .filter((each) => each.group === group && each.action === action);
  return tallies.reduce((sum, each) => sum + each.count, 0);
}

/** Why a stage did nothing. */
function idle(input: ReportInput, stage: 'daily' | 'topical'): string {
  if (input.options.only && input.options.only !== stage) return 'Not run.';
  const isDaily = ({ files, kind }: ReportInput['left'][number]): boolean =>
    ['fold', 'summarize', 'index'].includes(kind) && files.some((path) => /^[^/]+\/daily\//i.test(path));
  const waiting = input.left.filter(
    (proposal) => proposal.kind !== 'report' && isDaily(proposal) === (stage === 'daily'),
  );
  return waiting.length ? 'Due, but nothing was applied; see below.' : 'Not due.';
}

function daily(input: ReportInput): string[] {
  const { tree } = input;
  const folders = groupBy(newestFirst(monthFiles(tree).filter(isLog)).reverse(), ({ folder }) => folder);
  const lines = [...folders].flatMap(([folder, logs]) => {
    const moved = logs.filter(({ path }) => tree.originPath(path) !== path);
    const month = moved[0]?.month;
    if (!month) return [];
    const gaps = gapsIn(
      month,
      logs.map(({ day }) => day),
    );
    return `- ${monthName(month)}: ${count(moved.length, 'log')} folded into \`${folder}/\`${gaps.length ? `; no log on days ${gaps.join(', ')}` : ''}`;
  });
  const summaries = total(input, 'daily', 'summarised');
  if (summaries) lines.push(`- ${count(summaries, 'summary', 'summaries')} written`);
  return lines.length ? lines : [idle(input, 'daily')];
}

function topical(input: ReportInput): string[] {
  const actions = ['merged', 'archived', 'pruned', 'created', 'corrected'];
  const rows = STORES.map((store) => ({ store, counts: actions.map((action) => total(input, store, action)) }));
  if (!rows.some(({ counts }) => counts.some(Boolean))) return [idle(input, 'topical')];
  return table(
    ['Entries in', ...actions.map(capitalised)],
    rows.map(({ store, counts }) => [store, ...counts.map(String)]),
  );
}

function contradictions({ contradictions: rows }: ReportInput): string[] {
  if (rows.length === 0) return ['None found.'];
  const pending = rows.filter(({ state }) => state === 'open' || state === 'deferred').length;
  const cell = ({ text, path, line }: ContradictionSide): string =>
    escapeMarkdown(`${shorten(text, 120)} (${path}:${line})`);
  return [
    `${rows.length} found, ${rows.length - pending} settled, ${pending} pending.`,
    '',
    ...table(
      ['Entry A', 'Entry B', 'Stores', 'Nature', 'Recommended resolution', 'State'],
      rows.map(({ a, b, nature, recommended, why, state, confidence }) => [
        cell(a),
        cell(b),
        a.store === b.store ? a.store : `${a.store}, ${b.store}`,
        escapeMarkdown(`${confidence === 'possible' ? 'Possibly: ' : ''}${nature}`),
        escapeMarkdown(`${recommended ? `Keep ${recommended.toUpperCase()}. ` : ''}${why}`),
        STATES[state],
      ]),
    ),
  ];
}

function index(input: ReportInput): string[] {
  const { disk, tree, budget } = input;
  const [before, after] = [disk, tree].map((each) => bodyOf(each.document(indexOf(each))).length);
  const changes = ['added', 'removed', 'updated', 'demoted', 'merged', 'corrected']
    .filter((action) => total(input, 'index', action))
    .map((action) => `${total(input, 'index', action)} ${action}`);
  const bytes = (amount = 0): string => amount.toLocaleString('en-US');
  return [
    `- Size: ${bytes(budget?.before)} → ${bytes(budget?.after)} bytes (must stay under ${bytes(budget?.limit)})`,
    `- Entries: ${before} → ${after}${changes.length ? ` (${changes.join(', ')})` : ''}`,
  ];
}

function forReview(input: ReportInput): string[] {
  const { budget } = input;
  const pending = unsettledIn(input).length;
  const isOver = !budget || budget.after >= budget.limit;
  const remaining = openFindings(input).filter(({ kind }) => kind !== 'over-budget' || isOver);
  const lines = [
    ...(pending ? [`- ${count(pending, 'contradiction')} to settle, in the table above`] : []),
    ...leftOver(input, remaining),
  ];
  return lines.length ? lines : ['Nothing.'];
}

function table(header: string[], rows: string[][]): string[] {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
}
