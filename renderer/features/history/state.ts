import { errorInfo } from '@shared/errors';
import type { RestoreTarget, TimelineEntry } from '@shared/history';
import type { RunResult } from '@shared/runs';
import { create } from 'zustand';
import { call } from '../../state/bridge';
import { closeSheet, goTo } from '../../state/navigation';
import { useRuns } from '../../state/run-status';
import { showReport, undo } from '../../state/runs';
import { refreshRoot } from '../../state/session';
import { currentRoot, isOpen, useWorkspace } from '../../state/workspace';
import { closeTrail } from './trail';

export type View = 'timeline' | 'lost';

/** What the last Restore did. */
export interface Restored {
  runs: string[];
  files: string[];
  problems: string[];
}

interface HistoryState {
  view: View;
  text: string;
  entryKind: TimelineEntry['kind'] | 'all';
  lossKind: 'file' | 'line' | 'all';
  /** The row in focus in each view. */
  entry: string | null;
  loss: string | null;
  /** How many entries are asked for. */
  limit: number;
  /** What the sheet offers to restore. */
  offered: RestoreTarget[] | null;
  restored: Restored | null;
}

export const UNFILTERED = { text: '', entryKind: 'all', lossKind: 'all' } as const;

export const useHistory = create<HistoryState>(() => ({
  ...UNFILTERED,
  view: 'timeline',
  entry: null,
  loss: null,
  limit: 200,
  offered: null,
  restored: null,
}));

useWorkspace.subscribe(({ overview }, before) => {
  if (overview?.root === before.overview?.root) return;
  useHistory.setState(useHistory.getInitialState());
  closeTrail();
});

// The note's Undo must not be taken for that of a later write.
useRuns.subscribe(({ writing }, before) => writing && !before.writing && dismissRestored());

export function showView(view: View): void {
  useHistory.setState({ ...UNFILTERED, view });
}

export function showEntry(entry: string): void {
  useHistory.setState({ ...UNFILTERED, view: 'timeline', entry });
  goTo('history');
}

export function showLoss(loss: string): void {
  useHistory.setState({ ...UNFILTERED, view: 'lost', loss });
}

export function loadOlder(): void {
  useHistory.setState(({ limit }) => ({ limit: limit * 2 }));
}

export function offerRestore(offered: RestoreTarget[] | null): void {
  useHistory.setState({ offered });
}

/** The run keeps the focus, which would otherwise go to the undo that tops the timeline afterwards. */
export function undoInPlace(run: string, only?: string[]): Promise<void> {
  useHistory.setState({ entry: run });
  return undo(run, only);
}

export function dismissRestored(): void {
  useHistory.setState({ restored: null });
}

/** Each target is a run of its own, so one that fails does not hold the others up. */
export async function restore(targets: RestoreTarget[], direct = false): Promise<void> {
  if (useRuns.getState().writing) return;
  const root = currentRoot();
  const restored: Restored = { runs: [], files: [], problems: [] };
  const held: { target: RestoreTarget; result: RunResult }[] = [];
  useRuns.setState({ writing: true });
  for (const { path, version, line, scope } of targets) {
    try {
      const result = await call('restore', { root, path, version, line, scope, direct });
      const { run, files, failure, warnings } = result;
      if (result.handOver) held.push({ target: { path, version, line, scope }, result });
      if (run) restored.runs.push(run);
      restored.files.push(...files);
      restored.problems.push(...(failure ? [failure] : []), ...warnings);
    } catch (error) {
      restored.problems.push(errorInfo(error).message);
    }
  }
  useRuns.setState({ writing: false });
  offerRestore(null);
  if (!isOpen(root)) return;
  const [first] = held;
  if (direct) closeSheet();
  if (held.length < targets.length) useHistory.setState({ restored });
  if (first) {
    const warnings =
      held.length > 1 ? ['This patch holds the first restore only. Restore the others once it has landed.'] : [];
    const writeDirectly = (): Promise<void> =>
      restore(
        held.map(({ target }) => target),
        true,
      );
    showReport({ type: 'result', action: 'apply', result: { ...first.result, warnings }, writeDirectly });
  }
  await refreshRoot();
}
