import { count } from '@shared/wording';
import { unique } from '../../../collections';
import type { Draft, Tally } from '../../../contract/draft';
import { DemotionChoices } from '../../../rules/demotion-choices';
import { bytesIn, type Passage, passagesIn } from '../../../rules/passages';
import { amountToMove, TARGET_IN_WORDS, targetOf } from '../../../rules/room';
import { withStandIns } from '../../../rules/stand-ins';
import type { Check, Rule, RuleContext } from '../../../contract/types';
import { compose } from '../../../tree/compose';
import type { Operation } from '../../../tree/operations';
import type { Tree } from '../../../tree/tree';
import { indexOf, isSound, storeOf } from '../places';
import { INDEX_LIMIT } from '../thresholds';
import { moveDetail, worthMoving } from './move-detail';
import { pointerChanges } from './pointer-changes';
import { fittingStore } from './sections';
import { byWorth } from './worth';

/** Moves the index's lowest-value prose into the stores, until it is under its limit with the pointers that it lacks. */
export const demote: Rule = {
  name: 'demote',
  derived: true,
  *propose(context) {
    if (!isRebuilt(context)) return;
    const candidates = freeProse(context, indexOf(context.tree));
    yield* withStandIns(context, candidates, (left) => {
      const moved = leastToMove(context, left, true) ?? leastToMove(context, left, false);
      return moved?.length ? { moved, draft: demotion(context, moved) } : undefined;
    });
  },
};

function demotion(context: RuleContext, passages: Passage[]): Draft {
  const { tree } = context;
  const index = indexOf(tree);
  const operations = moveDetail(context, index, passages, fittingStore);
  const sections = unique(passages.map(({ headings }) => `“${headings.at(-1) ?? 'the opening'}”`));
  return {
    kind: 'demote',
    identity: [index],
    title: `Move ${count(passages.length, 'low-value passage')} out of ${index}`,
    reason:
      `The index must stay under ${count(context.threshold(INDEX_LIMIT), 'byte')}, and is cut towards ${TARGET_IN_WORDS}. By the values and memory policy in SOUL.md, ` +
      `these ${count(bytesIn(passages), 'byte')} from ${sections.join(', ')} matter least. They move word for word, and pointers take their place.`,
    risk: 'review',
    sources: passages.map((passage) => tree.quote(index, { ...passage, text: passage.text.trim() })),
    operations,
    tally: demotionTally(tree, passages, operations),
  };
}

export function demotionTally(tree: Tree, passages: Passage[], operations: Operation[]): Tally[] {
  const created = operations.flatMap(({ op, path }) => (op === 'create' ? (storeOf(tree, path) ?? []) : []));
  return [
    { group: 'index', action: 'demoted', count: passages.length },
    ...created.map((group) => ({ group, action: 'created', count: 1 })),
  ];
}

function freeProse(context: RuleContext, index: string): Passage[] {
  return new DemotionChoices(context, index).notKept(passagesIn(context, index));
}

/** One stage alone gives only a part of the picture, which is not enough to rebuild the index from. */
export function isRebuilt({ tree, options }: RuleContext): boolean {
  return !options.only && isSound(tree, indexOf(tree));
}

export function after(context: RuleContext, operations: Operation[]): RuleContext {
  return { ...context, tree: compose(context.tree, [{ id: 'trial', operations }]) };
}

/** Undefined when even all of the candidates are not enough. */
function leastToMove(context: RuleContext, candidates: Passage[], adds: boolean): Passage[] | undefined {
  const index = indexOf(context.tree);
  const limit = context.threshold(INDEX_LIMIT);
  if (sizeWithPointers(context, adds) < limit) return [];

  const ranked = byWorth(context, candidates);
  const lowest = (amount: number): Passage[] => worthMoving(context, index, ranked.slice(0, amount), fittingStore);
  const sizeAfter = (amount: number): number => {
    const demoted = after(context, moveDetail(context, index, lowest(amount), fittingStore));
    // It must fit whether or not the pointers are approved too.
    return Math.max(demoted.tree.size(index), sizeWithPointers(demoted, adds));
  };
  const enough = amountToMove(ranked.length, sizeAfter, targetOf(limit), limit - 1);
  return enough === undefined ? undefined : lowest(enough);
}

function sizeWithPointers(context: RuleContext, adds: boolean): number {
  const { operations } = pointerChanges(context, { adds, foreseesReadmes: true });
  return after(context, operations).tree.size(indexOf(context.tree));
}

export const overBudget: Check = function* (context) {
  const path = indexOf(context.disk);
  const limit = context.threshold(INDEX_LIMIT);
  const [before, planned] = [context.disk.size(path), context.tree.size(path)];
  if (Math.max(before, planned) < limit) return;
  const excess = `The index ${before < limit ? 'would have' : 'has'} ${count(before < limit ? planned : before, 'byte')}, and must stay under ${limit.toLocaleString('en-US')}.`;
  const outlook =
    planned < limit ? `This run’s proposals bring it to ${planned.toLocaleString('en-US')}.` : remedy(context, limit);
  yield { kind: 'over-budget', path, line: 1, message: `${excess} ${outlook}` };
};

function remedy(context: RuleContext, limit: number): string {
  const index = indexOf(context.tree);
  if (context.options.only) return 'Run the full maintenance to rebuild it.';
  if (!isSound(context.tree, index)) return 'Mend what is malformed in it, so that it can be rebuilt.';
  const movable = worthMoving(context, index, freeProse(context, index), fittingStore);
  const least = after(context, moveDetail(context, index, movable, fittingStore)).tree.size(index);
  if (least < limit) return 'It fits once its low-value prose may move into the stores.';
  return (
    `Even with all of its prose moved out it is ${count(least - limit + 1, 'byte')} too long, so it is not rebuilt: the rest is headings, links, and pinned or kept lines. ` +
    'Choose pointers to demote on the Budget screen, replace them with one to their store’s README, or release some lines.'
  );
}
