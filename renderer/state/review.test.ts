import { beforeEach, expect, test, vi } from 'vitest';
import type { Review, RootOverview } from '@shared/review';
import { call } from './bridge';
import { type DecisionChange, withChange } from './changes';
import { setAnswer, setVerdict, takeBack, useReview } from './review';
import { useWorkspace } from './workspace';

// The bridge exists only in a window.
vi.mock('./bridge');

const NONE = { verdicts: {}, answers: {} };
const shown = () => useReview.getState().review?.decisions;
let stored: Review;

beforeEach(() => {
  stored = { decisions: NONE } as Review;
  useWorkspace.setState({ overview: { root: '/agent' } as RootOverview });
  useReview.setState({ ...useReview.getInitialState(), review: stored });
  vi.mocked(call)
    .mockReset()
    .mockImplementation((_method, change) => {
      stored = { ...stored, decisions: withChange(stored.decisions, change as DecisionChange) };
      return Promise.resolve(stored);
    });
});

test('decisions show at once, and quick ones travel together', async () => {
  void setVerdict(['a'], 'approve');
  const sent = setVerdict(['b'], 'reject');
  expect(shown()?.verdicts).toEqual({ a: 'approve', b: 'reject' });
  await sent;
  expect(call).toHaveBeenCalledOnce();
  expect(stored.decisions).toEqual(shown());
  expect(useReview.getState().deciding).toBe(0);
});

test('answers and bulk decisions are taken back in order', async () => {
  await setVerdict(['a'], 'reject');
  await setVerdict(['a', 'b'], 'approve');
  await setAnswer('c', { choice: 'both' });
  await takeBack();
  expect(stored.decisions).toEqual({ verdicts: { a: 'approve', b: 'approve' }, answers: {} });
  await takeBack();
  expect(stored.decisions.verdicts).toEqual({ a: 'reject' });
});

test('a decision that cannot be stored is rolled back', async () => {
  vi.mocked(call).mockRejectedValueOnce(new Error('The disk is full.'));
  await setVerdict(['a'], 'approve');
  expect(shown()).toEqual(NONE);
  expect(useReview.getState().taken).toEqual([]);
});
