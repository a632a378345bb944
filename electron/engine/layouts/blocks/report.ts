import { sidesOf } from '@shared/plan';
import { escapeMarkdown, shorten } from '@shared/wording';
import { openFindings } from '../open-findings';
import type { ReportInput } from '../types';
import { stores } from './places';

const COUNTS = {
  merged: 'Merged',
  confirmed: 'Confirmed',
  decayed: 'Decayed',
  promoted: 'Promoted to core',
  demoted: 'Demoted to archival',
  pruned: 'Pruned',
};
/** Shown only when there are any. */
const OCCASIONAL = { corrected: 'Corrected', imports: 'Imports mended', redacted: 'Secrets redacted' };

export function report(input: ReportInput): string {
  const { agent, title: rootTitle = agent, today, tree, nextRun } = input;
  const lines = Object.entries({ ...COUNTS, ...OCCASIONAL }).flatMap(([action, label]) => {
    const done = input.applied.filter(({ tally }) => tally.some((each) => each.action === action));
    const total = done.flatMap(({ tally }) => tally).reduce((sum, each) => sum + each.count, 0);
    if (total === 0 && action in OCCASIONAL) return [];
    return [`- ${label}: ${total}`, ...done.map(({ title }) => `  - ${escapeMarkdown(title)}`)];
  });
  const [core, archival] = stores(tree).map(({ files }) => files);
  const review = forReview(input).map((line) => `- ${escapeMarkdown(line)}`);
  const parts = [
    `# Memory maintenance: ${escapeMarkdown(rootTitle)}, ${today}`,
    lines.join('\n'),
    `Blocks remaining: ${core} in core, ${archival} in archival.`,
    ...(review.length > 0 ? ['## For review', review.join('\n')] : []),
    `Next maintenance: ${nextRun}.`,
  ];
  return `${parts.join('\n\n')}\n`;
}

function forReview(input: ReportInput): string[] {
  const { contradictions, left } = input;
  const pending = contradictions.filter(({ state }) => state === 'open' || state === 'deferred');
  return [
    ...pending.map(
      (row) =>
        `To settle: ${sidesOf(row)
          .map(({ text, path }) => `“${shorten(text)}” (${path})`)
          .join(' against ')}`,
    ),
    ...left.map(({ title, why }) => `${title}: ${why}`),
    ...openFindings(input).map(({ path, line, message }) => `${path}:${line}: ${message}`),
  ];
}
