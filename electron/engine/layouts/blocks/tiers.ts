import type { Quote } from '@shared/plan';
import { count } from '@shared/wording';
import { unique } from '../../collections';
import type { Draft } from '../../contract/draft';
import { freePath, setFields } from '../../rules/edits';
import type { Rule, RuleContext } from '../../contract/types';
import type { Operation } from '../../tree/operations';
import { type MemoryBlock, blockAt, blocksOf, titleOf } from './block';
import { Imports } from './imports';
import type { Tier } from './places';
import { Summaries } from './summaries';
import { BREADTH, DEMOTE_BELOW, PROMOTE_FROM, PRUNE_BELOW } from './thresholds';

const PROMOTED_TYPES = ['decision', 'pattern', 'fact'];

type Test = (context: RuleContext, block: MemoryBlock) => boolean;

export const isPrunable: Test = (context, { confidence, isUserStated }) =>
  confidence < context.threshold(PRUNE_BELOW) && !isUserStated;

const isWeak: Test = (context, { confidence, type }) => confidence < context.threshold(DEMOTE_BELOW) && type !== 'fact';

/** A weak block is never strong, so no choice of thresholds can move a block back and forth. */
const isStrong: Test = (context, block) =>
  block.confidence >= context.threshold(PROMOTE_FROM) && PROMOTED_TYPES.includes(block.type) && !isWeak(context, block);

export const prune: Rule = {
  name: 'prune',
  *propose(context) {
    const { tree } = context;
    const imports = new Imports(context);
    for (const block of blocksOf(context)) {
      const { path, confidence, confirmed } = block;
      if (!isPrunable(context, block) || context.isPinned(path)) continue;
      yield {
        ...about(context, block, 'pruned', isPrunable),
        kind: 'prune',
        identity: [tree.originPath(path), tree.originHash(path)],
        title: `Delete ${titleOf(context, block)}`,
        reason: `Its confidence is ${confidence}, below ${context.threshold(PRUNE_BELOW)}. You did not state it, and it was last confirmed on ${confirmed}.`,
        operations: [{ op: 'delete', path }, ...imports.remove(path)],
        remember: imports.remember,
      };
    }
  },
};

export const promote: Rule = {
  name: 'promote',
  *propose(context) {
    const { tree } = context;
    const blocks = blocksOf(context);
    const [imports, breadthOf, taken] = [new Imports(context), breadthAmong(context, blocks), new Set<string>()];
    for (const block of blocks.filter((each) => each.tier === 'archival' && isStrong(context, each))) {
      const breadth = breadthOf(block);
      if (!breadth || context.holdsSecret(tree.text(block.path))) continue;
      const to = pathIn('core', context, block, taken);
      yield {
        ...about(context, block, 'promoted', isStrong),
        kind: 'promote',
        title: `Promote ${titleOf(context, block)} to core`,
        reason: `This ${block.type} has a confidence of ${block.confidence}, and ${breadth.why}. In core, the agent always has it at hand.`,
        sources: [tree.quote(block.path), ...breadth.sources],
        operations: [...move(context, block, to, 'promotion'), ...imports.add(to)],
      };
    }
  },
};

export const demote: Rule = {
  name: 'demote',
  *propose(context) {
    const [imports, taken] = [new Imports(context), new Set<string>()];
    for (const block of blocksOf(context)) {
      if (block.tier !== 'core' || !isWeak(context, block) || context.isPinned(block.path)) continue;
      const to = pathIn('archival', context, block, taken);
      yield {
        ...about(context, block, 'demoted', isWeak),
        kind: 'demote',
        title: `Demote ${titleOf(context, block)} to archival`,
        reason: `Its confidence is ${block.confidence}, below ${context.threshold(DEMOTE_BELOW)}. The agent can still look it up, but no longer always loads it.`,
        operations: [...move(context, block, to, 'demotion'), ...imports.remove(block.path)],
        remember: imports.remember,
      };
    }
  },
};

/**
 * The fields that all three rules' drafts share. If a block passes `test` only after a merge or decay, the draft
 * requires that proposal.
 */
function about(
  context: RuleContext,
  { path, tier }: MemoryBlock,
  action: string,
  test: Test,
): Pick<Draft, 'identity' | 'risk' | 'sources' | 'requires' | 'tally'> {
  const { tree, disk, timeZone } = context;
  const origin = tree.originPath(path);
  const onDisk = blockAt({ tree: disk, timeZone }, origin);
  return {
    identity: [origin, disk.quote(origin).text],
    risk: 'review',
    sources: [tree.quote(path)],
    requires: onDisk && test(context, onDisk) ? [] : tree.changedBy(path),
    tally: [{ group: tier, action, count: 1 }],
  };
}

export function pathIn(tier: Tier, { tree }: RuleContext, { path }: MemoryBlock, taken: Set<string>): string {
  return freePath(tree, (tree.find(tier) ?? tier) + path.slice(path.indexOf('/')), taken);
}

export function move({ tree }: RuleContext, block: MemoryBlock, to: string, source: string): Operation[] {
  const { path } = block;
  return [
    ...setFields(tree, path, { source, ...(block.source === 'user' && { origin: 'user' }) }),
    { op: 'move', path, to },
  ];
}

/** Tells why a block matters beyond one occasion, if it does. */
function breadthAmong(
  context: RuleContext,
  blocks: MemoryBlock[],
): (block: MemoryBlock) => { why: string; sources: Quote[] } | undefined {
  const { tree } = context;
  const least = context.threshold(BREADTH);
  const summaries = new Summaries(context);
  const projectsByTag = new Map<string, Map<string, string>>();
  for (const { tags, project, path } of blocks) {
    if (project)
      for (const tag of tags)
        projectsByTag.set(tag, (projectsByTag.get(tag) ?? new Map<string, string>()).set(project, path));
  }
  const quotes = (paths: string[]): Quote[] => paths.slice(0, least).map((path) => tree.quote(path));

  return (block) => {
    const restating = summaries.restating(block).map(({ path }) => path);
    const paths = unique([...restating, ...block.tags.flatMap((tag) => summaries.tagged(tag).slice(-least))]);
    if (paths.length >= least) {
      return {
        why: `at least ${count(least, 'summary', 'summaries')} restate it or share a tag with it`,
        sources: quotes(paths),
      };
    }
    const tag = block.tags.find((each) => (projectsByTag.get(each)?.size ?? 0) >= least);
    const projects = projectsByTag.get(tag ?? '');
    if (!projects) return undefined;
    const others = [...projects.values()].filter((path) => path !== block.path);
    return { why: `blocks of ${count(projects.size, 'project')} share its tag “${tag}”`, sources: quotes(others) };
  };
}
