import { type ContradictionSide, type Finding, sidesOf } from '@shared/plan';
import { count, escapeMarkdown, NOTHING_FOUND, shorten } from '@shared/wording';
import { openFindings } from './open-findings';
import type { ReportInput } from './types';

/** The report of a layout whose system prescribes none. `figures` are its own lines on sizes. */
export function plainReport(input: ReportInput, figures: string[], remaining: Finding[] = openFindings(input)): string {
  const { agent, title = agent, today, applied, left, contradictions, nextRun } = input;
  const unsettled = contradictions.filter(({ state }) => state === 'open' || state === 'deferred');
  const side = ({ text, path, line }: ContradictionSide): string => `“${shorten(text, 120)}” (${path}:${line})`;
  const forReview = [
    ...unsettled.map((row) => `To settle: ${sidesOf(row).map(side).join(' against ')}`),
    ...left.map((each) => `${each.title}: ${each.why}`),
    ...remaining.map(({ path, line, message }) => `${path}:${line}: ${message}`),
  ];
  const isIdle = applied.length + forReview.length === 0;
  const parts = [
    `# Memory maintenance: ${escapeMarkdown(title)}, ${today}`,
    isIdle ? `${NOTHING_FOUND}.` : `${count(applied.length, 'change')} applied.`,
    list([...figures, `Contradictions: ${contradictions.length} found, ${unsettled.length} pending`]),
    ...(applied.length ? ['## Changes', list(applied.map((each) => each.title))] : []),
    ...(forReview.length ? ['## For review', list(forReview)] : []),
    `Next maintenance: ${nextRun}.`,
  ];
  return `${parts.join('\n\n')}\n`;
}

function list(items: string[]): string {
  return items.map((item) => `- ${escapeMarkdown(item)}`).join('\n');
}
