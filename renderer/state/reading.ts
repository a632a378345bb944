import { errorInfo } from '@shared/errors';
import type { ReadingProgress, ReadingResult, Submission } from '@shared/reading';
import { create } from 'zustand';
import { call } from './bridge';
import { closeSheet, openSheet } from './navigation';
import { notifyError } from './notices';
import { currentRoot, isOpen } from './workspace';

export interface ReadingOutcome extends Submission {
  title: string;
  problems: string[];
}

interface ReadingState {
  progress: ReadingProgress | null;
  /** Stays on screen until it is dismissed. */
  outcome: ReadingOutcome | null;
  /** What maintenance goes on with, after the reading or without it. */
  onward: (() => Promise<void>) | null;
}

export const useReading = create<ReadingState>(() => ({ progress: null, outcome: null, onward: null }));

export function offerReading(onward: ReadingState['onward'] = null): void {
  useReading.setState({ onward });
  openSheet('read');
}

export function showOutcome(outcome: ReadingOutcome | null): void {
  useReading.setState({ outcome });
}

/** Never rejects: a failure is an outcome too. */
export function outcomeOf(reading: Promise<ReadingResult>): Promise<ReadingOutcome & { stopped: boolean }> {
  return reading.then(
    (result) => ({ ...result, title: result.stopped ? 'Reading stopped' : 'Reading ended' }),
    (error: unknown) => {
      return { title: 'Reading failed', accepted: 0, dropped: [], problems: [errorInfo(error).message], stopped: true };
    },
  );
}

/** Resolves to whether the reading ran to its end, with its root still open. */
export async function read(packets: number, tell?: string): Promise<boolean> {
  const root = currentRoot();
  closeSheet();
  useReading.setState({ progress: { done: 0, packets, accepted: 0, dropped: [] }, outcome: null });
  const outcome = await outcomeOf(call('read', { root, tell }));
  if (!isOpen(root)) return false;
  useReading.setState({ progress: null, outcome });
  return !outcome.stopped && outcome.problems.length === 0;
}

export function stopReading(): void {
  if (useReading.getState().progress) call('stopReading', { root: currentRoot() }).catch(notifyError);
}
