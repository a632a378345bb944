import type { WinnowApi, WinnowEvent } from '@shared/api';
import { acrossHandlers } from './calls/across';
import { budgetHandlers } from './calls/budget';
import { findingsHandlers } from './calls/findings';
import { kindHandlers } from './calls/kinds';
import { settingsHandlers } from './calls/settings';
import { editingHandlers } from './calls/editing';
import { rememberedHandlers } from './calls/remembered';
import { memoryHandlers } from './calls/memory';
import { graphHandlers } from './calls/graph';
import { dreamHandlers } from './calls/dream';
import { historyHandlers } from './calls/history';
import { auditHandlers } from './calls/audit';
import type { Host } from './calls/host';
import { modelHandlers } from './calls/models';
import { readingHandlers } from './calls/reading';
import { reviewHandlers } from './calls/review';
import { rootHandlers } from './calls/roots';
import { scheduleHandlers } from './calls/schedule';
import { skillHandlers } from './calls/skill';
import { ReviewSession } from './review-session';
import { type Environment, openWorkspace } from './workspace';

export interface ApiOptions extends Omit<Environment, 'notify'> {
  /** The folder of sample roots. */
  samples: string;
  emit: (event: WinnowEvent) => void;
}

/** The one API behind every host that keeps a review open. */
export function createApi({ samples, emit, ...given }: ApiOptions): WinnowApi {
  const environment: Environment = { ...given, notify: (message) => emit({ type: 'notice', message }) };
  const sessions = new Map<string, ReviewSession>();
  const sessionOf = async (root: string): Promise<ReviewSession> => {
    const workspace = await openWorkspace(root, environment);
    const session = sessions.get(workspace.root) ?? new ReviewSession(workspace);
    sessions.set(workspace.root, session);
    return session;
  };
  const host: Host = { environment, samples, emit, sessionOf };
  return {
    ...rootHandlers(host),
    ...auditHandlers(host),
    ...reviewHandlers(host),
    ...modelHandlers(host),
    ...skillHandlers(),
    ...historyHandlers(host),
    ...dreamHandlers(host),
    ...graphHandlers(host),
    ...memoryHandlers(host),
    ...rememberedHandlers(host),
    ...editingHandlers(host),
    ...kindHandlers(host),
    ...settingsHandlers(host),
    ...findingsHandlers(host),
    ...budgetHandlers(host),
    ...scheduleHandlers(host),
    ...readingHandlers(host),
    ...acrossHandlers(host),
  };
}
