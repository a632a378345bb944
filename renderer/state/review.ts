import type { Params, ScanStep } from '@shared/api';
import type { Answer, Verdict } from '@shared/decisions';
import { type ErrorInfo, errorInfo } from '@shared/errors';
import type { Review } from '@shared/review';
import { create } from 'zustand';
import { call } from './bridge';
import { notifyError } from './notices';
import { currentRoot, isOpen } from './workspace';

export type ScanOptions = Omit<Params<'scan'>, 'root'>;

export interface ScanProgress {
  step: ScanStep;
  detail?: string;
}

interface ReviewState {
  review: Review | null;
  /** What the plan in `review` was asked to cover. */
  options: ScanOptions;
  /** Null unless a scan is under way. */
  progress: ScanProgress | null;
  scanError: ErrorInfo | null;
  /** Decisions on their way to the engine. Until they arrive, the outcome is out of date. */
  deciding: number;
}

export const useReview = create<ReviewState>(() => ({
  review: null,
  options: {},
  progress: null,
  scanError: null,
  deciding: 0,
}));

/** Resolves to null when the scan failed or was cancelled. */
export async function scan(options: ScanOptions = {}): Promise<Review | null> {
  const root = currentRoot();
  useReview.setState({ progress: { step: 'read' }, scanError: null });
  try {
    const review = await call('scan', { root, ...options });
    if (!isOpen(root)) return null;
    useReview.setState({ review, options, progress: null });
    return review;
  } catch (error) {
    if (isOpen(root)) useReview.setState({ review: null, progress: null, scanError: errorInfo(error) });
    return null;
  }
}

export function cancelScan(): void {
  call('cancelScan', { root: currentRoot() }).catch(notifyError);
}

async function decide(change: Omit<Params<'decide'>, 'root'>): Promise<void> {
  const root = currentRoot();
  useReview.setState(({ deciding }) => ({ deciding: deciding + 1 }));
  try {
    const review = await call('decide', { root, ...change });
    if (isOpen(root)) useReview.setState({ review });
  } catch (error) {
    notifyError(error);
  } finally {
    useReview.setState(({ deciding }) => ({ deciding: Math.max(0, deciding - 1) }));
  }
}

/** A null verdict takes the decision back. */
export function setVerdict(ids: string[], verdict: Verdict | null): Promise<void> {
  return decide({ verdicts: Object.fromEntries(ids.map((id) => [id, verdict])) });
}

export function setAnswer(id: string, answer: Answer | null): Promise<void> {
  return decide({ answers: { [id]: answer } });
}
