import fs from 'node:fs';
import { errorInfo } from '@shared/errors';
import { RootState } from '../../adapters/state/root-state';
import { readerSummary } from './reader';
import type { Host } from '../workspace/host';

export const PASTED = 'a pasted answer';
export const POLL_MS = 1000;

/** Tells of answers that others leave for a root. It polls, since the file and its folder may not exist yet. */
export function watchSubmissions(root: string, { environment: { home }, emit }: Host): () => void {
  const state = new RootState(home, root);
  let seen = new Date().toISOString();
  const look = (): void => {
    try {
      const fresh = state.reading.notes().submissions.filter(({ at }) => at > seen);
      seen = fresh.at(-1)?.at ?? seen;
      emit({ type: 'root-changed', root });
      const own = [PASTED, readerSummary(home)?.name];
      for (const { by, accepted } of fresh)
        if (accepted > 0 && !own.includes(by)) emit({ type: 'findings-submitted', root, by, accepted });
    } catch (error) {
      emit({ type: 'notice', message: errorInfo(error).message });
    }
  };
  const onChange = (now: fs.Stats): void => {
    if (now.isFile()) look();
  };
  fs.watchFile(state.reading.file, { interval: POLL_MS, persistent: false }, onChange);
  return () => {
    fs.unwatchFile(state.reading.file, onChange);
  };
}
