import { count } from '@shared/wording';
import { DemotionChoices, CHOSEN_REASON } from '../../../rules/demotion-choices';
import { choosableIn, type Passage } from '../../../rules/passages';
import type { Layout, Rule, RuleContext } from '../../../contract/types';
import { offsetAfter } from '../../sizes';
import { indexOf, isSound } from '../places';
import { INDEX_LIMIT } from '../thresholds';
import { demotionTally, isRebuilt } from './demote';
import { leadsToDetail, moveDetail } from './move-detail';
import { fittingStore } from './sections';

export const loaded: Layout['loaded'] = (tree, situation) => {
  const path = indexOf(tree);
  if (!tree.has(path)) return [];
  const [limit, used] = [situation.threshold(INDEX_LIMIT), tree.size(path)];
  return [
    {
      ...{ path, limit, used, unit: 'bytes' },
      rule: `${path} is loaded in every conversation, and must stay under ${count(limit, 'byte')}.`,
      cutLabel: 'Past the limit',
      loadsAnyway: true,
      cut: used < limit ? null : { start: offsetAfter(tree, path, limit - 1, 'bytes'), end: tree.text(path).length },
    },
  ];
};

/** A person may move links too, which is the only way out when they alone are too long. */
export function movable(context: RuleContext, path: string): Passage[] {
  if (!isSound(context.tree, path)) return [];
  return choosableIn(context, path, leadsToDetail);
}

/** Moves what the person chose, whether or not that is needed, or enough. */
export const demoteChosen: Rule = {
  name: 'demote-chosen',
  derived: true,
  *propose(context) {
    const { tree } = context;
    const index = indexOf(tree);
    if (!isRebuilt(context)) return;
    const choices = new DemotionChoices(context, index);
    const passages = choices.demoted(movable(context, index));
    if (passages.length === 0) return;
    const operations = moveDetail(context, index, passages, fittingStore);
    yield {
      kind: 'demote',
      identity: [index, ...choices.identity(passages)],
      title: `Move ${count(passages.length, 'chosen passage')} out of ${index}`,
      reason: CHOSEN_REASON,
      risk: 'review',
      sources: passages.map((passage) => tree.quote(index, { ...passage, text: passage.text.trim() })),
      operations,
      tally: demotionTally(tree, passages, operations),
    };
  },
};
