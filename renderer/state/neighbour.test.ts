import { expect, it } from 'vitest';
import type { Review } from '@shared/review';
import { NO_FILTER } from './navigation';
import { neighbourOf } from './neighbour';

/** Each is a kind and a number. They are planned in this order, and listed by kind. */
const reviewOf = (ids: string) =>
  ({
    decisions: { verdicts: {}, answers: {} },
    plan: {
      proposals: ids.split(' ').map((id) => ({
        ...{ id, kind: id.slice(0, -1), title: id, reason: '', risk: 'review' },
        ...{ files: [], sources: [], heldBy: [], requires: [] },
      })),
    },
  }) as unknown as Review;

it.each([
  ['the next in the list, not in the plan', 'merge1', 'index1 merge2 prune1 merge3', '', 'merge2'],
  ['the next that is left', 'merge1', 'index1 prune1 merge3', '', 'merge3'],
  ['the one above the last', 'index1', 'merge1 merge2 prune1 merge3', '', 'prune1'],
  ['one that the filter shows', 'merge3', 'merge1 index1 merge2 prune1', 'merge', 'merge2'],
])('the neighbour of a row that has gone is %s', (_, gone, left, text, neighbour) => {
  const before = reviewOf('merge1 index1 merge2 prune1 merge3');
  const view = { filter: { ...NO_FILTER, text }, grouping: 'kind' } as const;
  expect(neighbourOf(gone, before, reviewOf(left), view)).toBe(neighbour);
});
