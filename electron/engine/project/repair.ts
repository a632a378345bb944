import { groupBy, unique } from '../collections';
import { classOf } from '../contract/classify';
import { replaceSpan } from '../rules/edits';
import type { Rule, RuleContext } from '../contract/types';
import { explained, type StaleMention, staleThings } from './stale';

function isRepairable({ path, repair, wording }: StaleMention, { layout, tree }: RuleContext): boolean {
  const isKept = Boolean(classOf(layout, tree, path)?.keepsText ?? tree.files.get(path)?.disk?.readOnly);
  return repair !== undefined && !wording.isCode && !isKept;
}

/** Follows a rename: in all of the memory at once, and in each instruction file by a proposal of its own. */
export const repairReferences: Rule = {
  name: 'repair-references',
  *propose(context) {
    const { tree, disk, layout } = context;
    const instructionsOf = ({ path }: StaleMention): string | undefined =>
      classOf(layout, tree, path)?.role === 'identity' ? path : undefined;
    const onDisk = new Map(staleThings(disk, context).map((mentions) => [mentions[0].thing, mentions]));
    for (const all of staleThings(tree, context)) {
      const repairable = all.filter((mention) => isRepairable(mention, context));
      for (const [file, mentions] of groupBy(repairable, instructionsOf)) {
        const [first] = mentions;
        if (!first) continue;
        const seen = (onDisk.get(first.thing) ?? []).filter((mention) => instructionsOf(mention) === file);
        yield {
          kind: 'repair',
          identity: [first.thing, file ?? '', ...seen.flatMap(({ wording, repair = '' }) => [wording.raw, repair])],
          title: `Change ${first.name} to ${first.repair}${file ? ` in ${tree.shownPath(file)}` : ''}`,
          reason: explained(onDisk.get(first.thing)?.[0] ?? first),
          risk: 'review',
          sources: [...groupBy(mentions, ({ path, wording }) => `${path}:${wording.start}`).values()].flatMap(
            ([mention]) => (mention ? tree.quote(mention.path, mention.wording) : []),
          ),
          operations: mentions.map((mention) => replaceSpan(mention.path, mention, mention.repair ?? mention.name)),
          requires: unique(mentions.flatMap(({ path }) => tree.files.get(path)?.createdBy ?? [])),
          ...(file && { instructions: [file], found: { sure: false } }),
        };
      }
    }
  },
};

/** After the rules that merge and move lines, and before those that derive an index from what is left. */
export function withRepairs(rules: Rule[]): Rule[] {
  const at = rules.findIndex(({ derived }) => derived);
  return rules.toSpliced(at < 0 ? rules.length : at, 0, repairReferences);
}
