import { create } from 'zustand';
import { outlivesPage } from '../browser/connection';
import { unsavedIn, useDrafts } from './drafts';
import { sendDecisionsNow } from './review';

/** Whether the window was kept from closing, and the person has yet to say what to do. */
export const useLeaving = create<{ isAsked: boolean }>(() => ({ isAsked: false }));

/** When the window is closed or reloaded, stores what was decided, and asks about what is half written. */
export function guardLeaving(): void {
  const inBrowser = location.protocol.startsWith('http');
  window.addEventListener('beforeunload', (event) => {
    const sent = sendDecisionsNow();
    const hasUnsaved = unsavedIn(useDrafts.getState()).length > 0;
    if (hasUnsaved || (inBrowser && !outlivesPage(sent))) event.preventDefault();
    // A browser puts the question itself.
    if (hasUnsaved && !inBrowser) useLeaving.setState({ isAsked: true });
  });
  // A browser may discard a hidden tab without a `beforeunload`.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) sendDecisionsNow();
  });
}

export function stay(): void {
  useLeaving.setState({ isAsked: false });
}

export function discardAndClose(): void {
  useDrafts.setState({}, true);
  window.close();
}
