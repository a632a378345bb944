import { count, escapeMarkdown } from '@shared/wording';
import { groupBy, unique } from '../../collections';
import type { Tally } from '../../contract/draft';
import type { ReportInput } from '../../contract/types';
import { leftOver, toSettle } from '../../report/lists';
import { openFindings } from '../open-findings';
import { peopleOf, type Person } from './people';

const PHRASES: Record<string, (amount: number) => string> = {
  corrected: (amount) => `settled ${count(amount, 'contradiction')}`,
  redacted: (amount) => `redacted ${count(amount, 'secret')}`,
  merged: (amount) => `merged ${amount} into patterns`,
  decayed: (amount) => `faded ${amount}`,
  pruned: (amount) => `removed ${amount}`,
  capped: (amount) => `dropped ${amount} over the limit`,
  created: (amount) => `started a relationship file with ${count(amount, 'line')}`,
  extended: (amount) => `added ${count(amount, 'line')} to the relationship file`,
  ordered: () => 'put the heaviest first',
};

export function report(input: ReportInput): string {
  const { disk, applied, nextRun } = input;
  const answers = applied
    .filter(({ kind }) => kind === 'correct')
    .flatMap(({ sources }) => unique(sources.map(({ path }) => input.layout.classify(disk, path)?.scope ?? path)))
    .map((group) => ({ group, action: 'corrected', count: 1 }));
  // A redaction counts by store, and this report by person.
  const done = applied.flatMap(({ kind, files: [path = ''], tally }) =>
    kind === 'redact'
      ? tally.map((each) => ({ ...each, group: input.layout.classify(disk, path)?.scope ?? path }))
      : tally,
  );
  const tallies = groupBy([...answers, ...done], ({ group }) => group);
  const people = peopleOf(disk).map((person) => lineOf(person, tallies.get(person.path) ?? [], input));
  const notes = [...toSettle(input), ...leftOver(input, openFindings(input))];
  return `${[
    people.length ? listOf(people) : 'There are no impressions yet.',
    ...(notes.length ? ['## For review', notes.join('\n')] : []),
    `Next maintenance: ${nextRun}.`,
  ].join('\n\n')}\n`;
}

function listOf(lines: string[]): string {
  return lines.map((line) => `- ${escapeMarkdown(line)}`).join('\n');
}

function lineOf({ name, path }: Person, tallies: Tally[], { disk, tree }: ReportInput): string {
  if (!disk.isRead(path)) return `${name}: could not be read.`;
  const done = Object.entries(PHRASES).flatMap(([action, phrase]) => {
    const amount = tallies.reduce((sum, each) => sum + (each.action === action ? each.count : 0), 0);
    return amount ? phrase(amount) : [];
  });
  const before = disk.document(path).statements.length;
  const after = tree.document(path).statements.length;
  const size = `${before === after ? '' : `${before} → `}${count(after, 'impression')}`;
  return `${name}: ${size}; ${done.join(', ') || 'unchanged'}.`;
}
