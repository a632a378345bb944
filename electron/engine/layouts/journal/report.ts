import { count, escapeMarkdown } from '@shared/wording';
import type { ReportInput } from '../types';
import { indexOf } from './places';
import { distils } from './window';

/** Two lines, and a third when something waits for a person. */
export function report(input: ReportInput): string {
  const { applied, left, contradictions, budget, disk } = input;
  const tallied = (action: string): number =>
    applied.flatMap(({ tally }) => tally).reduce((sum, each) => sum + (each.action === action ? each.count : 0), 0);
  const dated = applied.filter(({ kind }) => kind === 'absolutize').length;
  const changes = [
    ...['added', 'corrected', 'pruned'].map((action) => `${tallied(action)} ${action}`),
    ...['merged', 'moved', 'archived', 'redacted'].filter(tallied).map((action) => `${tallied(action)} ${action}`),
    ...(dated ? [`${dated} dated`] : []),
  ];
  const pending = contradictions.filter(({ state }) => state === 'open' || state === 'deferred').length;
  const waiting = [
    pending && `${count(pending, 'contradiction')} to settle`,
    left.length && `${count(left.length, 'proposal')} not applied`,
    budget &&
      budget.after > budget.limit &&
      `${escapeMarkdown(indexOf(disk))} is ${count(budget.after - budget.limit, 'character')} too long`,
  ].filter(Boolean);
  return [
    `- Scanned ${count(distils(input).length, 'journal')} on ${input.today}.\n`,
    `- Long-term memory: ${changes.join(', ')}.\n`,
    waiting.length ? `- For review: ${waiting.join('; ')}.\n` : '',
  ].join('');
}
