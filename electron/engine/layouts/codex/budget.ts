import { count } from '@shared/wording';
import type { LoadedFile } from '../../contract/files';
import type { Threshold } from '../../contract/limits';
import { Lines } from '../../documents/lines';
import type { Check, Layout, Situation } from '../../contract/types';
import type { Tree } from '../../tree/tree';
import { offsetAfter } from '../sizes';
import { SUMMARY } from './files';

export const SUMMARY_LIMIT: Threshold = {
  key: 'summaryBytes',
  label: `Of ${SUMMARY}, Codex loads about`,
  unit: 'bytes',
  default: 10_000,
};

export const measure: Layout['measure'] = (tree, situation) =>
  tree.has(SUMMARY) ? { unit: 'bytes', limit: situation.threshold(SUMMARY_LIMIT), used: tree.size(SUMMARY) } : null;

export function loaded(tree: Tree, situation: Situation): LoadedFile[] {
  const measured = measure(tree, situation);
  if (!measured) return [];
  const { limit, used } = measured;
  const after = (bytes: number): number => offsetAfter(tree, SUMMARY, bytes, 'bytes');
  const cut = used > limit ? { start: after(Math.floor(limit / 2)), end: after(used - Math.ceil(limit / 2)) } : null;
  const rule = `Codex loads about ${count(limit, 'byte')} of ${SUMMARY}, and drops the middle of a longer one. It searches its other files when it needs them.`;
  return [{ ...measured, path: SUMMARY, cut, rule, cutLabel: 'Not loaded' }];
}

export const overBudget: Check = function* (context) {
  for (const { path, limit, used, cut } of loaded(context.disk, context)) {
    if (!cut) continue;
    const lines = new Lines(context.disk.text(path));
    const [line, last] = [lines.lineAt(cut.start), lines.lineAt(cut.end - 1)];
    const message = `${path} has ${count(used, 'byte')} and Codex loads about ${limit.toLocaleString('en-US')}, so it sees nothing of lines ${line} to ${last}. Ask Codex to shorten its summary.`;
    yield { kind: 'over-budget', path, line, message };
  }
};
