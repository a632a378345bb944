import type { Bridge, WinnowEvent } from '@shared/api';
import { useWorkspace } from '../state/workspace';
import { darkScheme } from '../ui/scheme';
import { callServer, fetchSession, followEvents, takeToken } from './connection';
import { browserDesktop, savedTheme, showTheme } from './desktop';
import { keepOpenRoot } from './open-root';

/** The bridge of a page that `winnow serve` sent. Rejects when the server refuses its token. */
export async function connectBridge(): Promise<Bridge> {
  takeToken();
  // Pasting a new address into this tab changes only the fragment, which loads nothing by itself.
  window.addEventListener('hashchange', () => {
    if (takeToken()) location.reload();
  });
  darkScheme.force(savedTheme());
  const session = await fetchSession();
  if (session.theme) showTheme(session.theme);

  const listeners = new Set<(event: WinnowEvent) => void>();
  const emit = (event: WinnowEvent): void => {
    for (const listener of listeners) listener(event);
  };
  void followEvents(emit, () => {
    // The server stops watching for a tab that is gone. A new watch also tells of what changed meanwhile.
    const root = useWorkspace.getState().overview?.root;
    if (root) void callServer('watch', { root });
  });
  return {
    call: callServer,
    onEvent: (listener) => {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    desktop: browserDesktop({ ...session, initialRoot: keepOpenRoot(session.initialRoot) }),
  };
}
