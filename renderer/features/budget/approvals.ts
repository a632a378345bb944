import type { Proposal } from '@shared/plan';
import { call } from '../../state/bridge';
import { showReview, useReview } from '../../state/review';
import { isOpen } from '../../state/workspace';

export function approvedMoves(): Proposal[] {
  const { review } = useReview.getState();
  return (
    review?.plan.proposals.filter(({ id, kind }) => kind === 'demote' && review.decisions.verdicts[id] === 'approve') ??
    []
  );
}

/** A choice or a pin that changes a move costs it its approval. That comes back with the very same lines, and only with those. */
export async function approveAgain(root: string, moves: Proposal[]): Promise<void> {
  const { review } = useReview.getState();
  const markOf = ({ id, sources, files }: Proposal): string => JSON.stringify([id, sources, files]);
  const undecided = new Set(review?.plan.proposals.filter(({ id }) => !review.decisions.verdicts[id]).map(markOf));
  const back = moves.filter((move) => undecided.has(markOf(move)));
  if (back.length === 0) return;
  const decided = await call('decide', { root, verdicts: Object.fromEntries(back.map(({ id }) => [id, 'approve'])) });
  if (isOpen(root)) showReview(decided);
}
