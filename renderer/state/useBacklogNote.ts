import { useEffect } from 'react';
import { call } from './bridge';
import { notifyError } from './notices';
import { useReview } from './review';
import { openContradictions, waitingProposals } from './selectors';

/** Notes what waits in the open root, so that the list of agents can show it without a scan. */
export function useBacklogNote(): void {
  const review = useReview((state) => state.review);
  const { root, now } = review?.plan ?? {};
  const contradictions = review ? openContradictions(review).length : 0;
  const proposals = review ? waitingProposals(review).length : 0;
  useEffect(() => {
    if (root) call('noteBacklog', { root, contradictions, proposals }).catch(notifyError);
  }, [root, now, contradictions, proposals]);
}
