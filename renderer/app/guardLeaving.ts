import { outlivesPage } from '../browser/connection';
import { unsavedIn, useDrafts } from '../state/drafts';
import { useLeaving } from '../state/leaving';
import { sendDecisionsNow } from '../state/review';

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
