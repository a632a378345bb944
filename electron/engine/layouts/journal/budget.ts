import { count } from '@shared/wording';
import { Lines } from '../../documents/lines';
import type { Span } from '../../documents/types';
import type { Check, Layout, Situation } from '../../contract/types';
import { isSelf } from '../../tree/common-names';
import type { Tree } from '../../tree/tree';
import { offsetAfter } from '../sizes';
import { type Allowance, allowances, lengthOf, limitOf, loadedFiles } from './allowance';
import { indexOf } from './places';
import { TOTAL_LIMIT } from './thresholds';

/** Dreaming adds nothing that would take MEMORY.md past this. */
const PROMOTION_LIMIT = 10_000;

/** For a file that is too long: the shares of its allowance that OpenClaw fills from its start and from its end. */
function keptOf(path: string): { head: number; tail: number; middle: string } {
  return /^agents\.md$/i.test(path)
    ? { head: 0.45, tail: 0.15, middle: 'only a digest of the middle' }
    : { head: 0.75, tail: 0.25, middle: 'nothing of the middle' };
}

function middleOf(tree: Tree, { path, limit }: Allowance): Span | null {
  const length = lengthOf(tree, path);
  if (length <= limit) return null;
  const { head, tail } = keptOf(path);
  return {
    start: offsetAfter(tree, path, Math.floor(limit * head), 'characters'),
    end: offsetAfter(tree, path, length - Math.ceil(limit * tail), 'characters'),
  };
}

/** Why a file gets less than it may have, as a sentence after another. */
function crowding({ crowdedBy }: Allowance, situation: Situation): string {
  if (crowdedBy.length === 0) return '';
  const files = new Intl.ListFormat('en-GB').format(crowdedBy);
  return ` That is what is left after ${files} of the ${count(situation.threshold(TOTAL_LIMIT), 'character')} that all loaded files share.`;
}

/** A file of instructions is listed only while it is cut. */
export const loaded: Layout['loaded'] = (tree, situation) => {
  const memory = loadedFiles(tree, situation);
  const instructions = allowances(tree, situation).filter(
    (each) => !memory.some(({ path }) => path === each.path) && middleOf(tree, each),
  );
  return [...memory, ...instructions]
    .filter(({ path }) => tree.has(path))
    .map((allowance) => {
      const { path, limit } = allowance;
      const { head, tail, middle } = keptOf(path);
      return {
        ...{ path, limit, used: lengthOf(tree, path), unit: 'characters' },
        rule: `OpenClaw loads ${count(limit, 'character')} of ${path}.${crowding(allowance, situation)} Of a longer file it keeps about ${head * 100}% of that from the start, ${tail * 100}% from the end, and ${middle}.`,
        cut: middleOf(tree, allowance),
        cutLabel: head + tail < 1 ? 'Only a digest is loaded' : 'Not loaded',
      };
    });
};

export const measure: Layout['measure'] = (tree, situation) => {
  const path = indexOf(tree);
  if (!tree.has(path)) return null;
  return { unit: 'characters', limit: limitOf(tree, situation, path), used: lengthOf(tree, path) };
};

export const overBudget: Check = function* (context) {
  const { disk, tree } = context;
  const memory = loadedFiles(disk, context).map(({ path }) => path);
  for (const allowance of allowances(disk, context)) {
    const { path, limit } = allowance;
    const [middle, planned] = [middleOf(disk, allowance), lengthOf(tree, path)];
    const willFit = planned <= limitOf(tree, context, path);
    if (!middle && willFit) continue;
    const lines = new Lines(disk.text(path));
    const { start, end } = middle ?? { start: 0, end: 0 };
    const [first, last] = [lines.lineAt(start), lines.lineAt(Math.max(start, end - 1))];
    const loads = `OpenClaw loads ${limit.toLocaleString('en-US')}.${crowding(allowance, context)}`;
    const excess = middle
      ? `${path} has ${count(lengthOf(disk, path), 'character')} and ${loads} The agent sees ${keptOf(path).middle}, about lines ${first} to ${last}.`
      : `${path} would have ${count(planned, 'character')}, and ${loads}`;
    const why = memory.includes(path)
      ? 'Too little of it can be moved: pinned and kept lines, links, secrets and malformed files stay.'
      : 'No proposal shortens this file.';
    const outlook = willFit
      ? `This run’s proposals bring it to ${planned.toLocaleString('en-US')}.`
      : `${why} Shorten it${allowance.crowdedBy.length ? ' or those before it' : ''} ${isSelf(path) ? 'in an editor' : 'on the Budget screen'}, or raise the limit in OpenClaw and here.`;
    yield { kind: 'over-budget', path, line: first, message: `${excess} ${outlook}` };
  }
};

export const pastPromotionLimit: Check = function* (context) {
  const { disk, tree } = context;
  const path = indexOf(disk);
  const [before, planned] = [lengthOf(disk, path), lengthOf(tree, path)];
  if (Math.max(before, planned) <= PROMOTION_LIMIT) return;
  const size =
    before > PROMOTION_LIMIT ? `has ${count(before, 'character')}` : `would have ${count(planned, 'character')}`;
  const outlook =
    planned <= PROMOTION_LIMIT
      ? `This run’s proposals bring it to ${planned.toLocaleString('en-US')}.`
      : 'If you use dreaming, make room on the Budget screen.';
  const message = `${path} ${size}, and OpenClaw’s dreaming stops promoting into it past ${PROMOTION_LIMIT.toLocaleString('en-US')}. ${outlook}`;
  yield { kind: 'over-budget', path, line: 1, message };
};
