import { escapeMarkdown } from '@shared/wording';
import type { ReportInput } from '../../contract/types';
import { leftOver, toSettle } from '../../report/lists';
import { openFindings } from '../open-findings';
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
  const { tree, nextRun } = input;
  const lines = Object.entries({ ...COUNTS, ...OCCASIONAL }).flatMap(([action, label]) => {
    const done = input.applied.filter(({ tally }) => tally.some((each) => each.action === action));
    const total = done.flatMap(({ tally }) => tally).reduce((sum, each) => sum + each.count, 0);
    if (total === 0 && action in OCCASIONAL) return [];
    return [`- ${label}: ${total}`, ...done.map(({ title }) => `  - ${escapeMarkdown(title)}`)];
  });
  const [core, archival] = stores(tree).map(({ files }) => files);
  const review = [...toSettle(input), ...leftOver(input, openFindings(input))];
  const parts = [
    lines.join('\n'),
    `Blocks remaining: ${core} in core, ${archival} in archival.`,
    ...(review.length > 0 ? ['## For review', review.join('\n')] : []),
    `Next maintenance: ${nextRun}.`,
  ];
  return `${parts.join('\n\n')}\n`;
}
