import type { Finding } from '@shared/plan';
import { create } from 'zustand';
import { call } from './bridge';
import { notifyError } from './notices';
import { useReview } from './review';
import { currentRoot } from './workspace';

interface FindingsState {
  open: Finding[];
  dismissed: Finding[];
}

/** The plan's findings, parted by whether the person has dismissed them. */
export const useFindings = create<FindingsState>(() => ({ open: [], dismissed: [] }));

async function sortFindings(): Promise<void> {
  const plan = useReview.getState().review?.plan;
  if (!plan?.findings.length) {
    useFindings.setState(useFindings.getInitialState());
    return;
  }
  const { root, findings } = plan;
  const flags = await call('dismissedFindings', { root, findings }).catch((error: unknown): boolean[] => {
    notifyError(error);
    return [];
  });
  if (useReview.getState().review?.plan !== plan) return;
  useFindings.setState({
    open: findings.filter((_, index) => !flags[index]),
    dismissed: findings.filter((_, index) => flags[index]),
  });
}

export function setDismissed(findings: Finding[], dismissed: boolean): void {
  call('dismissFindings', { root: currentRoot(), findings, dismissed }).then(sortFindings, notifyError);
}

useReview.subscribe(({ review }, earlier) => {
  if (review?.plan !== earlier.review?.plan) void sortFindings();
});
