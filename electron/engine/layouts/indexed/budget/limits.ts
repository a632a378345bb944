import { count } from '@shared/wording';
import type { Threshold } from '../../../contract/limits';
import { Lines } from '../../../documents/lines';
import { targetOf } from '../../../rules/room';
import type { Check, Layout, RuleContext, Situation } from '../../../contract/types';
import type { Tree } from '../../../tree/tree';
import { lineSizes, offsetAfter } from '../../sizes';
import { indexOf } from '../files';
import { countedLines } from './counted-lines';

const LABEL = 'Of MEMORY.md, Claude Code loads';
export const LINE_LIMIT: Threshold = { key: 'indexLines', label: LABEL, unit: 'lines', default: 200 };
export const CHARACTER_LIMIT: Threshold = {
  key: 'indexCharacters',
  label: `${LABEL} at most`,
  unit: 'characters',
  default: 25_000,
};
export const BYTE_LIMIT: Threshold = {
  key: 'indexBytes',
  label: 'Only once you set it, MEMORY.md is limited instead to',
  unit: 'bytes',
  default: 25_000,
};

const UNITS = ['lines', 'characters', 'bytes'] as const;
type Unit = (typeof UNITS)[number];
export type Size = Record<Unit, number>;

function sizeBy(amountOf: (unit: Unit) => number): Size {
  return { lines: amountOf('lines'), characters: amountOf('characters'), bytes: amountOf('bytes') };
}

/** Of whole lines. */
export function sizeOf(text: string): Size {
  return { lines: text.split('\n').length - 1, characters: text.length, bytes: Buffer.byteLength(text) };
}

export function minus(a: Size, b: Size): Size {
  return sizeBy((unit) => a[unit] - b[unit]);
}

export function isOver(excess: Size): boolean {
  return UNITS.some((unit) => excess[unit] > 0);
}

/** Whether `left` is smaller than `excess` in any unit that is over its limit. */
export function eases(excess: Size, left: Size): boolean {
  return UNITS.some((unit) => excess[unit] > 0 && left[unit] < excess[unit]);
}

/** Lines and characters as Claude Code counts them, and bytes as on disk. */
export function indexSize(tree: Tree): Size {
  const counted = countedLines(tree);
  const characters = counted.reduce((sum, line) => sum + line.characters, 0);
  return { lines: counted.length, characters, bytes: tree.size(indexOf(tree)) };
}

/** Claude Code counts characters. Bytes take their place only where a person has set a limit in bytes. */
function lengthUnit(situation: Situation): Exclude<Unit, 'lines'> {
  return situation.threshold({ ...BYTE_LIMIT, default: Infinity }) < Infinity ? 'bytes' : 'characters';
}

function limitsOf(situation: Situation): Size {
  const unit = lengthUnit(situation);
  const length = situation.threshold(unit === 'bytes' ? BYTE_LIMIT : CHARACTER_LIMIT);
  return { lines: situation.threshold(LINE_LIMIT), characters: Infinity, bytes: Infinity, [unit]: length };
}

/** How far the index is beyond each limit; negative where there is room. */
export function excessOf(tree: Tree, situation: Situation): Size {
  return minus(indexSize(tree), limitsOf(situation));
}

/** The note that tells later rules that an earlier one has begun to shorten the index. */
export const CUT_NOTE = 'cut:index';

/** How much must leave the index: nothing while it loads whole, and else all beyond the target of a cut. */
export function toCut(context: RuleContext): Size {
  const { tree, disk } = context;
  const limits = limitsOf(context);
  const isDue =
    isOver(excessOf(tree, context)) || isOver(excessOf(disk, context)) || context.rememberedBy(CUT_NOTE).length > 0;
  const size = indexSize(tree);
  return sizeBy((unit) => (isDue ? size[unit] - targetOf(limits[unit]) : 0));
}

export function limitsInWords(situation: Situation): string {
  const [limits, unit] = [limitsOf(situation), lengthUnit(situation)];
  const length = count(limits[unit], unit === 'bytes' ? 'byte' : 'character');
  return `Claude Code loads only the first ${count(limits.lines, 'line')} or ${length} of ${indexOf(situation.disk)}`;
}

/** In the unit that is tighter on disk, so that before and after can be compared. */
export const measure: Layout['measure'] = (tree, situation) => {
  if (!tree.has(indexOf(tree))) return null;
  const [size, limits, length] = [indexSize(situation.disk), limitsOf(situation), lengthUnit(situation)];
  const unit = size[length] / limits[length] > size.lines / limits.lines ? length : 'lines';
  return { unit, limit: limits[unit], used: indexSize(tree)[unit] };
};

/** Whichever limit is reached first ends what is loaded. */
function tailStart(tree: Tree, situation: Situation): number {
  const limits = limitsOf(situation);
  const lines = new Lines(tree.text(indexOf(tree)));
  const byBytes = offsetAfter(tree, indexOf(tree), limits.bytes, 'bytes');
  const counted = countedLines(tree);
  let left = limits.characters;
  for (const [at, { line, characters }] of counted.entries()) {
    // The cut is at a line's end, before its newline. Only a first line is ever split.
    const isTooLong = characters - Number(at < counted.length - 1) > left;
    if (at + 1 > limits.lines || isTooLong)
      return Math.min(byBytes, lines.start(line) + (isTooLong && at === 0 ? left : 0));
    left -= characters;
  }
  return byBytes;
}

export const loaded: Layout['loaded'] = (tree, situation) => {
  const measured = measure(tree, situation);
  if (!measured) return [];
  const path = indexOf(tree);
  const cut = isOver(excessOf(tree, situation))
    ? { start: tailStart(tree, situation), end: tree.text(path).length }
    : null;
  const { unit } = measured;
  const counted = new Map(countedLines(tree).map(({ line, characters }) => [line, unit === 'lines' ? 1 : characters]));
  const sizes = lineSizes(tree, path, unit).map((size, at) => (unit === 'bytes' ? size : (counted.get(at + 1) ?? 0)));
  const rule = `${limitsInWords(situation)}, whichever ends first.`;
  return [{ ...measured, path, cut, sizes, rule, cutLabel: 'Not loaded' }];
};

export const overBudget: Check = function* (context) {
  const { disk, tree } = context;
  const path = indexOf(disk);
  const willFit = !isOver(excessOf(tree, context));
  if (willFit && !isOver(excessOf(disk, context))) return;
  const lines = new Lines(disk.text(path));
  const line = Math.min(lines.lineAt(tailStart(disk, context)), lines.count);
  const loss = isOver(excessOf(disk, context)) ? `, so the agent sees nothing from line ${line} on` : '';
  const remedy = willFit
    ? 'The proposals make it fit.'
    : 'It will not fit after the proposals: demote, edit or remove lines on the Budget screen.';
  yield { kind: 'over-budget', path, line, message: `${limitsInWords(context)}${loss}. ${remedy}` };
};
