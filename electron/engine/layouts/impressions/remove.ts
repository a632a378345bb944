import { count, shorten } from '@shared/wording';
import type { Draft } from '../../contract/draft';
import { correctedNote } from '../../rules/corrections/correction';
import { removeStatement } from '../../rules/edits';
import type { Rule, RuleContext } from '../../contract/types';
import {
  authorsOf,
  contestedIn,
  identityOf,
  type Impression,
  impressionsOf,
  newestFirst,
  quoteOf,
  writtenWeight,
} from './impression';
import { peopleOf } from './people';
import { createRelationshipReader, rememberFile } from './relationship';
import { isBoundary } from './sections';
import { CAP, FLOOR_WEIGHT, ONE_OFF_DAYS } from './thresholds';

/** The impressions of one person that should go, each with the reason. */
type Selection = (impressions: Impression[], context: RuleContext) => [Impression, string][];

export const prune = removal('prune-impressions', 'pruned', (impressions, context) =>
  impressions.flatMap((impression): [Impression, string][] => {
    const reason = whyWorthless(impression, context);
    return reason ? [[impression, reason]] : [];
  }),
);

export const cap = removal('cap-impressions', 'capped', (impressions, context) => {
  const limit = context.threshold(CAP);
  return impressions
    .toSorted(strongestFirst)
    .slice(limit)
    .map((impression) => [
      impression,
      `${impression.person.name} has ${count(impressions.length, 'impression')}, and ${limit} are kept. ` +
        `This is among the weakest: weight ${impression.weight}, last seen on ${impression.day}.`,
    ]);
});

export function whyWorthless(impression: Impression, context: RuleContext): string | undefined {
  const { weight, seen, age, statement } = impression;
  if (weight <= 0) return `Its weight is ${weight}, so it counts for nothing.`;
  const isSlight = seen === 1 && writtenWeight(impression) <= context.threshold(FLOOR_WEIGHT);
  if (!isSlight || age <= context.threshold(ONE_OFF_DAYS) || context.recall(correctedNote(statement.text)))
    return undefined;
  return `It was noted once, at weight ${weight}, ${count(age, 'day')} ago, and never became a pattern.`;
}

function strongestFirst(a: Impression, b: Impression): number {
  return (
    Number(b.isPinned) - Number(a.isPinned) ||
    b.weight - a.weight ||
    Number(b.seen > 1) - Number(a.seen > 1) ||
    newestFirst(a, b)
  );
}

/** Nothing goes that is pinned, that a person has yet to rule on, or that is the only record of a boundary. */
function removal(name: string, action: string, select: Selection): Rule {
  return {
    name,
    *propose(context): Iterable<Draft> {
      const { tree } = context;
      const contested = contestedIn(context);
      const relationshipOf = createRelationshipReader(context);
      for (const person of peopleOf(context.disk)) {
        const selected = select(impressionsOf(context, person), context);
        if (selected.length === 0) continue;
        const relationship = relationshipOf(person);
        for (const [impression, reason] of selected) {
          const { statement, isPinned } = impression;
          const holder = relationship.holderOf(impression);
          if (isPinned || contested.has(statement) || (isBoundary(impression) && !holder)) continue;
          yield {
            kind: 'prune',
            identity: [action, ...identityOf(impression)],
            title: `Remove ${person.name}’s “${shorten(statement.text)}”`,
            reason: holder ? `${reason} ${relationship.path} keeps it.` : reason,
            risk: 'review',
            sources: [quoteOf(context, impression)],
            operations: [removeStatement(tree, person.path, statement)],
            requires: holder ? authorsOf(tree, relationship.path, holder) : [],
            remember: rememberFile(context, person),
            tally: [{ group: person.path, action, count: 1 }],
          };
        }
      }
    },
  };
}
