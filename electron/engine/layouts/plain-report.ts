import type { Finding } from '@shared/plan';
import { NOTHING_FOUND } from '@shared/wording';
import type { ReportInput } from '../contract/types';
import { bulletsOf, leftOver, toSettle, unsettledIn } from '../report/lists';
import { openFindings } from './open-findings';

/** The report of a layout whose system prescribes none. `figures` are its own lines on sizes. */
export function plainReport(input: ReportInput, figures: string[], remaining: Finding[] = openFindings(input)): string {
  const { applied, contradictions, nextRun } = input;
  const forReview = [...toSettle(input), ...leftOver(input, remaining)];
  const proposed = applied.filter(({ byHand }) => !byHand).map(({ title }) => title);
  const rows = `Contradictions: ${contradictions.length} found, ${unsettledIn(input).length} pending`;
  const parts = [
    ...(applied.length ? [] : [forReview.length ? 'No file was changed.' : `${NOTHING_FOUND}.`]),
    bulletsOf([...figures, rows]).join('\n'),
    ...(proposed.length ? ['## Changes', bulletsOf(proposed).join('\n')] : []),
    ...(forReview.length ? ['## For review', forReview.join('\n')] : []),
    `Next maintenance: ${nextRun}.`,
  ];
  return `${parts.join('\n\n')}\n`;
}
