import { count } from '@shared/wording';
import { Lines } from '../../../documents/lines';
import { targetOf } from '../../../rules/room';
import type { Check, RuleContext, Situation, Threshold } from '../../../rules/types';
import type { Tree } from '../../../tree/tree';
import { offsetAfter } from '../../sizes';
import type { Layout } from '../../types';
import { indexOf } from '../files';

const LABEL = 'Of MEMORY.md, Claude Code loads';
export const LINE_LIMIT: Threshold = { key: 'indexLines', label: LABEL, unit: 'lines', default: 200 };
export const BYTE_LIMIT: Threshold = { key: 'indexBytes', label: `${LABEL} at most`, unit: 'bytes', default: 25_000 };

export interface Size {
  lines: number;
  bytes: number;
}

/** Of whole lines. */
export function sizeOf(text: string): Size {
  return { lines: text.split('\n').length - 1, bytes: Buffer.byteLength(text) };
}

export function minus(a: Size, b: Size): Size {
  return { lines: a.lines - b.lines, bytes: a.bytes - b.bytes };
}

export function isOver({ lines, bytes }: Size): boolean {
  return lines > 0 || bytes > 0;
}

export function indexSize(tree: Tree): Size {
  const text = tree.text(indexOf(tree)).trimEnd();
  return { lines: text ? text.split('\n').length : 0, bytes: tree.size(indexOf(tree)) };
}

function limitsOf(situation: Situation): Size {
  return { lines: situation.threshold(LINE_LIMIT), bytes: situation.threshold(BYTE_LIMIT) };
}

/** How far the index is beyond each limit; negative where there is room. */
export function excessOf(tree: Tree, situation: Situation): Size {
  return minus(indexSize(tree), limitsOf(situation));
}

/** The note by which one cut tells the next that the index is being cut. */
export const CUT_NOTE = 'cut:index';

/** How much must leave the index: nothing while it loads whole, and else all beyond the target of a cut. */
export function toCut(context: RuleContext): Size {
  const { tree, disk } = context;
  const { lines, bytes } = limitsOf(context);
  const isDue =
    isOver(excessOf(tree, context)) || isOver(excessOf(disk, context)) || context.rememberedBy(CUT_NOTE).length > 0;
  return isDue ? minus(indexSize(tree), { lines: targetOf(lines), bytes: targetOf(bytes) }) : { lines: 0, bytes: 0 };
}

export function limitsInWords(situation: Situation): string {
  const { lines, bytes } = limitsOf(situation);
  return `Claude Code loads only the first ${count(lines, 'line')} or ${count(bytes, 'byte')} of ${indexOf(situation.disk)}`;
}

/** In the unit that is tighter on disk, so that before and after can be compared. */
export const measure: Layout['measure'] = (tree, situation) => {
  if (!tree.has(indexOf(tree))) return null;
  const [size, limits] = [indexSize(situation.disk), limitsOf(situation)];
  const unit = size.bytes / limits.bytes > size.lines / limits.lines ? 'bytes' : 'lines';
  return { unit, limit: limits[unit], used: indexSize(tree)[unit] };
};

/** Whichever limit is reached first ends what is loaded. */
function tailStart(tree: Tree, situation: Situation): number {
  const { lines, bytes } = limitsOf(situation);
  return Math.min(offsetAfter(tree, indexOf(tree), lines, 'lines'), offsetAfter(tree, indexOf(tree), bytes, 'bytes'));
}

export const loaded: Layout['loaded'] = (tree, situation) => {
  const measured = measure(tree, situation);
  if (!measured) return [];
  const path = indexOf(tree);
  const cut = isOver(excessOf(tree, situation))
    ? { start: tailStart(tree, situation), end: tree.text(path).length }
    : null;
  return [
    { ...measured, path, cut, rule: `${limitsInWords(situation)}, whichever ends first.`, cutLabel: 'Not loaded' },
  ];
};

export const overBudget: Check = function* (context) {
  const { disk, tree } = context;
  const path = indexOf(disk);
  const willFit = !isOver(excessOf(tree, context));
  if (willFit && !isOver(excessOf(disk, context))) return;
  const lines = new Lines(disk.text(path));
  const line = Math.min(lines.lineAt(tailStart(disk, context)), lines.count);
  const loss = isOver(excessOf(disk, context)) ? `, so the agent sees nothing from line ${line} on` : '';
  const remedy = willFit ? 'The proposals make it fit.' : 'It will not fit after the proposals: shorten it by hand.';
  yield { kind: 'over-budget', path, line, message: `${limitsInWords(context)}${loss}. ${remedy}` };
};
