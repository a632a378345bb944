import type { RunResult, RunSummary } from '@shared/runs';
import { create } from 'zustand';

export type RunAction = RunSummary['kind'];

/** What the report sheet shows: a run that just ended, one that was refused, or one from the history. */
export type RunReport =
  | { type: 'result'; action: RunAction; result: RunResult; single?: boolean; writeDirectly?: () => Promise<void> }
  | { type: 'error'; action: RunAction; message: string }
  | { type: 'past'; run: RunSummary };

interface RunsState {
  writing: boolean;
  report: RunReport | null;
}

export const useRuns = create<RunsState>(() => ({ writing: false, report: null }));
