import { count } from '@shared/wording';
import { Lines } from '../../documents/lines';
import type { Span } from '../../documents/types';
import type { Check, Situation } from '../../rules/types';
import type { Tree } from '../../tree/tree';
import { bytesOf } from '../../tree/tree-file';
import { offsetAfter } from '../sizes';
import type { Layout } from '../types';
import { indexOf, userOf } from './places';
import { MEMORY_LIMIT, USER_LIMIT } from './thresholds';

/** Of the allowance, this much comes from the start of a file that is too long, and the rest from its end. */
const HEAD_SHARE = 0.75;
const CARRIAGE_RETURN = 13;

/** The length as OpenClaw counts it: UTF-16 units, without trailing white space. */
export function lengthOf(tree: Tree, path: string): number {
  const file = tree.files.get(path);
  const text = tree.text(path);
  const trimmed = text.trimEnd();
  const returns = (file && bytesOf(file)?.filter((byte) => byte === CARRIAGE_RETURN).length) ?? 0;
  return trimmed.length + Math.min(returns, trimmed.split('\n').length - 1);
}

export function loadedFiles(tree: Tree, situation: Situation): { path: string; limit: number }[] {
  return [
    { path: indexOf(tree), limit: situation.threshold(MEMORY_LIMIT) },
    { path: userOf(tree), limit: situation.threshold(USER_LIMIT) },
  ];
}

function middleOf(tree: Tree, path: string, limit: number): Span | null {
  const excess = lengthOf(tree, path) - limit;
  if (excess <= 0) return null;
  const head = Math.floor(limit * HEAD_SHARE);
  return {
    start: offsetAfter(tree, path, head, 'characters'),
    end: offsetAfter(tree, path, head + excess, 'characters'),
  };
}

export const loaded: Layout['loaded'] = (tree, situation) =>
  loadedFiles(tree, situation)
    .filter(({ path }) => tree.has(path))
    .map(({ path, limit }) => ({
      ...{ path, limit, used: lengthOf(tree, path), unit: 'characters' },
      rule: `OpenClaw loads ${count(limit, 'character')} of ${path}. Of a longer file it keeps about the first 75% and the last 25% of that, and drops the middle.`,
      cut: middleOf(tree, path, limit),
      cutLabel: 'Not loaded',
    }));

export const measure: Layout['measure'] = (tree, situation) =>
  tree.has(indexOf(tree))
    ? { unit: 'characters', limit: situation.threshold(MEMORY_LIMIT), used: lengthOf(tree, indexOf(tree)) }
    : null;

export const overBudget: Check = function* (context) {
  for (const { path, limit } of loadedFiles(context.disk, context)) {
    const [before, planned] = [lengthOf(context.disk, path), lengthOf(context.tree, path)];
    if (Math.max(before, planned) <= limit) continue;
    const lines = new Lines(context.disk.text(path));
    const { start, end } = middleOf(context.disk, path, limit) ?? { start: 0, end: 0 };
    const [first, last] = [lines.lineAt(start), lines.lineAt(Math.max(start, end - 1))];
    const excess =
      before > limit
        ? `${path} has ${count(before, 'character')} and OpenClaw loads ${limit.toLocaleString('en-US')}, so the agent never sees its middle, about lines ${first} to ${last}.`
        : `${path} would have ${count(planned, 'character')}, and OpenClaw loads only ${limit.toLocaleString('en-US')}.`;
    const outlook =
      planned <= limit
        ? `This run’s proposals bring it to ${planned.toLocaleString('en-US')}.`
        : 'Too little of it can be moved: pinned and kept lines, links, secrets and malformed files stay. Shorten it by hand, or raise the limit in OpenClaw and here.';
    yield { kind: 'over-budget', path, line: before > limit ? first : 1, message: `${excess} ${outlook}` };
  }
};
