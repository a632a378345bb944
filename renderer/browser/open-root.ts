import { useWorkspace } from '../state/workspace';

const ROOT_KEY = 'winnow-root';

/** Has this tab remember its root, and returns the one to open now: `first`, unless it was reloaded. */
export function keepOpenRoot(first: string | null): string | null {
  useWorkspace.subscribe(({ overview }, before) => {
    if (overview?.root !== before.overview?.root) sessionStorage.setItem(ROOT_KEY, overview?.root ?? '');
  });
  const kept = sessionStorage.getItem(ROOT_KEY);
  // Empty stands for the list of all agents.
  return kept === '' ? null : (kept ?? first);
}
