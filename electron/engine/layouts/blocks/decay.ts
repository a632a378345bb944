import { count } from '@shared/wording';
import type { Draft } from '../../contract/draft';
import { daysBetween } from '../../documents/dates';
import { setFields } from '../../rules/edits';
import type { Rule, RuleContext } from '../../contract/types';
import { type MemoryBlock, blocksOf, confirmation, titleOf } from './block';
import { type Mention, Summaries } from './summaries';
import { DECAY_FLOOR, DECAY_STEP, STALE_DAYS } from './thresholds';
import { isPrunable } from './tiers';

/** A block that a recent summary restates is confirmed; one that nothing has confirmed for a while loses confidence. */
export const confirmOrDecay: Rule = {
  name: 'confirm-or-decay',
  *propose(context) {
    const summaries = new Summaries(context);
    const isRecent = (day: string): boolean => daysBetween(day, context.today) <= context.threshold(STALE_DAYS);
    for (const block of blocksOf(context)) {
      if (block.type === 'fact' || context.isPinned(block.path)) continue;
      const [latest] = summaries.restating(block);
      if (latest && isRecent(latest.day)) {
        if (latest.day > block.confirmed) yield confirm(context, block, latest);
      } else if (
        !isRecent(block.updated) &&
        !isPrunable(context, block) &&
        lowered(context, block) < block.confidence
      ) {
        yield decay(context, block);
      }
    }
  },
};

function lowered(context: RuleContext, { confidence }: MemoryBlock): number {
  const rounded = Math.round((confidence - context.threshold(DECAY_STEP)) * 100) / 100;
  return Math.max(context.threshold(DECAY_FLOOR), rounded);
}

function confirm(context: RuleContext, block: MemoryBlock, { path, day, statement }: Mention): Draft {
  const { tree } = context;
  return {
    kind: 'mark',
    identity: [tree.originPath(block.path), day, statement.text],
    title: `Confirm ${titleOf(context, block)}`,
    reason: `The summary of ${day} says it again, so its date moves forward and it keeps its confidence.`,
    risk: 'safe',
    sources: [tree.quote(block.path), tree.quote(path, statement)],
    operations: setFields(tree, block.path, confirmation(block, day)),
    tally: [{ group: block.tier, action: 'confirmed', count: 1 }],
  };
}

function decay(context: RuleContext, block: MemoryBlock): Draft {
  const { tree, today } = context;
  const { path, confirmed } = block;
  const confidence = lowered(context, block);
  return {
    kind: 'decay',
    identity: [tree.originPath(path), block.updated, String(block.confidence)],
    title: `Lower ${titleOf(context, block)} from ${block.confidence} to ${confidence}`,
    reason: `This ${block.type} was last confirmed on ${confirmed}, ${count(daysBetween(confirmed, today), 'day')} ago, and no recent summary restates it.`,
    risk: 'safe',
    sources: [tree.quote(path)],
    operations: setFields(tree, path, {
      confidence,
      updated: today,
      ...(!block.hasDecayed && { last_confirmed: confirmed }),
    }),
    tally: [{ group: block.tier, action: 'decayed', count: 1 }],
  };
}
