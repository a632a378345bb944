import { count } from '@shared/wording';
import type { Rule } from '../../../contract/types';
import { indexOf } from '../places';
import { INDEX_LIMIT } from '../thresholds';
import { after, isRebuilt } from './demote';
import { pointerChanges } from './pointer-changes';

/** Drops dead pointers and adds missing ones, but never leaves the index over its limit. */
export const refreshIndex: Rule = {
  name: 'refresh-index',
  derived: true,
  *propose(context) {
    const { tree } = context;
    const index = indexOf(tree);
    if (!isRebuilt(context)) return;
    const changes = [true, false]
      .map((adds) => pointerChanges(context, { adds }))
      .find(({ operations }) => after(context, operations).tree.size(index) < context.threshold(INDEX_LIMIT));
    if (!changes?.operations.length) return;

    const { operations, added, removed, updated } = changes;
    const reasons = [
      removed.length && `Drops ${count(removed.length, 'pointer')} whose file is gone.`,
      updated.length && `Updates ${count(updated.length, 'pointer')} whose entry has moved.`,
      added && `Adds ${count(added, 'pointer')} to what the index does not lead to.`,
    ];
    yield {
      kind: 'index',
      identity: [index],
      title: `Refresh the pointers in ${index}`,
      reason: reasons.filter(Boolean).join(' '),
      risk: 'safe',
      sources: [...removed, ...updated].map((statement) => tree.quote(index, statement)),
      operations,
      tally: [
        { group: 'index', action: 'added', count: added },
        { group: 'index', action: 'removed', count: removed.length },
        { group: 'index', action: 'updated', count: updated.length },
      ],
    };
  },
};
