import type { WinnowApi, WinnowEvent } from '@shared/api';
import { acrossHandlers } from './across/calls';
import { budgetHandlers } from './review/budget-calls';
import { findingsHandlers } from './review/findings-calls';
import { kindHandlers } from './settings/kinds-calls';
import { settingsHandlers } from './settings/calls';
import { editingHandlers } from './review/editing-calls';
import { rememberedHandlers } from './review/remembered-calls';
import { memoryHandlers } from './memory/calls';
import { graphHandlers } from './graph/calls';
import { dreamHandlers } from './graph/dream-calls';
import { historyHandlers } from './history/calls';
import { auditHandlers } from './roots/audit-calls';
import type { Host } from './host';
import { modelHandlers } from './settings/models-calls';
import { planHandlers } from './plans/calls';
import { readingHandlers } from './reading/calls';
import { reviewHandlers } from './review/calls';
import { rootHandlers } from './roots/calls';
import { scheduleHandlers } from './schedule/calls';
import { skillHandlers } from './agent/calls';
import { ReviewSession } from './review/review-session';
import { type Environment, openWorkspace } from './workspace/workspace';

export interface ApiOptions extends Omit<Environment, 'notify'> {
  /** The folder of sample roots. */
  samples: string;
  emit: (event: WinnowEvent) => void;
}

/** The one API behind every host. Every command creates it, so creating it must do no work. */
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
    ...planHandlers(host),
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
