import type { ProposalKind } from '@shared/plan';
import { count, escapeMarkdown } from '@shared/wording';
import { groupBy } from '../../collections';
import type { ReportInput } from '../../contract/types';
import { unsettledIn } from '../../report/lists';
import { indexOf } from './places';
import { distils } from './window';

const ALWAYS = ['added', 'corrected', 'pruned'];
const DONE: Partial<Record<ProposalKind, string>> = {
  add: 'added',
  correct: 'corrected',
  prune: 'pruned',
  merge: 'merged',
  demote: 'moved',
  move: 'moved',
  archive: 'archived',
  redact: 'redacted',
  absolutize: 'dated',
  mark: 'marked',
  report: 'noted',
};

/** Two lines, and a third when something waits for a person. Each change counts once, so they add up to the run's. */
export function report(input: ReportInput): string {
  const { applied, left, budget, disk } = input;
  const done = groupBy(applied, ({ kind }) => DONE[kind] ?? 'other');
  const changes = [...new Set([...ALWAYS, ...done.keys()])].map((word) => `${done.get(word)?.length ?? 0} ${word}`);
  const pending = unsettledIn(input).length;
  const waiting = [
    pending && `${count(pending, 'contradiction')} to settle`,
    left.length && `${count(left.length, 'proposal')} not applied`,
    budget &&
      budget.after > budget.limit &&
      `${escapeMarkdown(indexOf(disk))} is ${count(budget.after - budget.limit, 'character')} too long`,
  ].filter(Boolean);
  return [
    `- Scanned ${count(distils(input).length, 'journal')} on ${input.today}.\n`,
    `- Changes: ${changes.join(', ')}.\n`,
    waiting.length ? `- For review: ${waiting.join('; ')}.\n` : '',
  ].join('');
}
