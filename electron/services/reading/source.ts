import type { ReadingStore } from '../../adapters/state/reading-store';
import { type Audit, maskOf, secretsIn } from '../../engine/plan/audit';
import { checked } from '../../engine/reader/check';
import { withLater } from '../../engine/reader/stored';
import { knownProject } from '../scan/project';
import { readSituation } from '../scan/scan';
import type { Environment, Workspace } from '../workspace/workspace';

/** What a reader reads: one root, or several agents side by side. */
export interface ReadingSource {
  environment: Environment;
  store: ReadingStore;
  /** What it is asked, where that is not the review of a root. */
  task?: string;
  check: typeof checked;
  withLater: typeof withLater;
  /** Reads the files as they are now. */
  look(now: Date): Pick<Audit, 'situation' | 'ledger' | 'mask'>;
}

export type Readable = Workspace | ReadingSource;

export function sourceOf(readable: Readable): ReadingSource {
  if ('look' in readable) return readable;
  const { environment, state } = readable;
  const look: ReadingSource['look'] = (now) => {
    const situation = { ...readSituation(readable, { now, options: {} }), project: knownProject(readable) };
    return { situation, ledger: state.ledger(), mask: maskOf(secretsIn(situation.disk)) };
  };
  return { environment, store: state.reading, check: checked, withLater, look };
}
