import type { ErrorInfo } from '@shared/errors';
import type { RootOverview } from '@shared/review';
import type { RunSummary } from '@shared/runs';
import { create } from 'zustand';
import { setShownPaths } from '../ui/shownPath';
import { call } from './bridge';

interface WorkspaceState {
  overview: RootOverview | null;
  /** Newest first. */
  history: RunSummary[];
  opening: boolean;
  /** The root that the app was started with is being opened, so the start screen would only flash by. */
  launching: boolean;
  /** Why the last folder could not be opened. */
  problem: ErrorInfo | null;
}

export const useWorkspace = create<WorkspaceState>(() => ({
  overview: null,
  history: [],
  opening: false,
  launching: false,
  problem: null,
}));

useWorkspace.subscribe(({ overview }) => setShownPaths(overview?.shownPaths ?? {}));

export function currentRoot(): string {
  const { overview } = useWorkspace.getState();
  if (!overview) throw new Error('No root is open.');
  return overview.root;
}

export function isOpen(root: string): boolean {
  return useWorkspace.getState().overview?.root === root;
}

export async function loadHistory(root: string): Promise<void> {
  const history = await call('history', { root });
  if (isOpen(root)) useWorkspace.setState({ history });
}

export async function loadOverview(root: string): Promise<void> {
  const overview = await call('openRoot', { root });
  if (isOpen(root)) useWorkspace.setState({ overview });
}
