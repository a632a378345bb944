import { count } from '@shared/wording';
import { Lines } from '../../documents/lines';
import type { Check, Situation } from '../../rules/types';
import type { Tree } from '../../tree/tree';
import { bytesOf } from '../../tree/tree-file';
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

export const measure: Layout['measure'] = (tree, situation) =>
  tree.has(indexOf(tree))
    ? { unit: 'characters', limit: situation.threshold(MEMORY_LIMIT), used: lengthOf(tree, indexOf(tree)) }
    : null;

export const overBudget: Check = function* (context) {
  for (const { path, limit } of loadedFiles(context.disk, context)) {
    const [before, planned] = [lengthOf(context.disk, path), lengthOf(context.tree, path)];
    if (Math.max(before, planned) <= limit) continue;
    const text = (before > limit ? context.disk : context.tree).text(path).trimEnd();
    const lines = new Lines(`${text}\n`);
    const first = lines.lineAt(Math.min(text.length, Math.floor(limit * HEAD_SHARE)));
    const last = Math.max(first, lines.lineAt(Math.max(0, text.length - Math.ceil(limit * (1 - HEAD_SHARE)))));
    const excess =
      before > limit
        ? `${path} has ${count(before, 'character')} and OpenClaw loads ${limit.toLocaleString('en-US')}, so the agent never sees its middle, about lines ${first} to ${last}.`
        : `${path} would have ${count(planned, 'character')}, and OpenClaw loads only ${limit.toLocaleString('en-US')}.`;
    const outlook =
      planned <= limit
        ? `This run’s proposals bring it to ${planned.toLocaleString('en-US')}.`
        : 'Too little of it can be moved: pinned lines, links, secrets and malformed files stay. Shorten it by hand, or raise the limit in OpenClaw and here.';
    yield { kind: 'over-budget', path, line: before > limit ? first : 1, message: `${excess} ${outlook}` };
  }
};
