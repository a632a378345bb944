import type { Finding } from '@shared/plan';
import { count } from '@shared/wording';
import type { ReportInput } from '../../contract/types';
import { openFindings } from '../open-findings';
import { plainReport } from '../plain-report';
import { excessOf, indexSize, isOver } from './budget/limits';
import { topicsOf } from './files';
import { navigationOf } from './pointers';

export function report(input: ReportInput): string {
  const { disk, tree } = input;
  const [before, after] = [indexSize(disk), indexSize(tree)];
  const fits = !isOver(excessOf(tree, input));
  const figures = [
    `Index: ${before.lines} → ${count(after.lines, 'line')}, ${before.bytes.toLocaleString('en-US')} → ${count(after.bytes, 'byte')}; ${fits ? 'all of it loads' : 'its end does not load'}`,
    `Topic files: ${topicsOf(disk).length} → ${topicsOf(tree).length}`,
  ];
  return plainReport(input, figures, remainingFindings(input));
}

export function remainingFindings(input: ReportInput): Finding[] {
  const { tree } = input;
  const { listed } = navigationOf(tree);
  return openFindings(input).filter(({ kind, path }) => {
    if (kind === 'over-budget') return isOver(excessOf(tree, input));
    return kind !== 'orphan' || !listed.has(path);
  });
}
