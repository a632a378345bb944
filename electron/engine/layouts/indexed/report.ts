import { type ContradictionSide, sidesOf } from '@shared/plan';
import { count, escapeMarkdown, NOTHING_FOUND, shorten } from '@shared/wording';
import { openFindings } from '../open-findings';
import type { ReportInput } from '../types';
import { excessOf, indexSize, isOver } from './budget/limits';
import { topicsOf } from './files';
import { navigationOf } from './pointers';

export function report(input: ReportInput): string {
  const { agent, today, disk, tree, applied, left, contradictions, nextRun } = input;
  const [before, after] = [indexSize(disk), indexSize(tree)];
  const fits = !isOver(excessOf(tree, input));
  const unsettled = contradictions.filter(({ state }) => state === 'open' || state === 'deferred');
  const side = ({ text, path, line }: ContradictionSide): string => `“${shorten(text, 120)}” (${path}:${line})`;
  const forReview = [
    ...unsettled.map((row) => `To settle: ${sidesOf(row).map(side).join(' against ')}`),
    ...left.map(({ title, why }) => `${title}: ${why}`),
    ...remainingFindings(input),
  ];
  const isIdle = applied.length + forReview.length === 0;
  const parts = [
    `# Memory maintenance: ${escapeMarkdown(agent)}, ${today}`,
    isIdle ? `${NOTHING_FOUND}.` : `${count(applied.length, 'change')} applied.`,
    list([
      `Index: ${before.lines} → ${count(after.lines, 'line')}, ${before.bytes.toLocaleString('en-US')} → ${count(after.bytes, 'byte')}; ${fits ? 'all of it loads' : 'its end does not load'}`,
      `Topic files: ${topicsOf(disk).length} → ${topicsOf(tree).length}`,
      `Contradictions: ${contradictions.length} found, ${unsettled.length} pending`,
    ]),
    ...(applied.length ? ['## Changes', list(applied.map(({ title }) => title))] : []),
    ...(forReview.length ? ['## For review', list(forReview)] : []),
    `Next maintenance: ${nextRun}.`,
  ];
  return `${parts.join('\n\n')}\n`;
}

function list(items: string[]): string {
  return items.map((item) => `- ${escapeMarkdown(item)}`).join('\n');
}

function remainingFindings(input: ReportInput): string[] {
  const { tree } = input;
  const { listed } = navigationOf(tree);
  const remaining = openFindings(input).filter(({ kind, path }) => {
    if (kind === 'over-budget') return isOver(excessOf(tree, input));
    return kind !== 'orphan' || !listed.has(path);
  });
  return remaining.map(({ path, line, message }) => `${path}:${line}: ${message}`);
}
