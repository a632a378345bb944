import type { WinnowApi, WinnowEvent } from '@shared/api';
import { memoized } from '../engine/collections';
import { acrossHandlers } from './across/calls';
import { skillHandlers } from './agent/calls';
import { auditHandlers } from './audit/calls';
import { dreamHandlers } from './dream/calls';
import { graphHandlers } from './graph/calls';
import { historyHandlers } from './history/calls';
import { kindHandlers } from './kinds/calls';
import { memoryHandlers } from './memory/calls';
import { modelHandlers } from './models/calls';
import { planHandlers } from './plans/calls';
import { readingHandlers } from './reading/calls';
import { llmHandlers } from './reading/llm-calls';
import { budgetHandlers } from './review/budget-calls';
import { reviewHandlers } from './review/calls';
import { editingHandlers } from './review/editing-calls';
import { findingsHandlers } from './review/findings-calls';
import type { ReviewHost } from './review/host';
import { rememberedHandlers } from './review/remembered-calls';
import { ReviewSession } from './review/review-session';
import { rootHandlers } from './roots/calls';
import { scheduleHandlers } from './schedule/calls';
import { settingsHandlers } from './settings/calls';
import { openWorkspace } from './workspace/open';
import type { Environment, Workspace } from './workspace/workspace';

export type { Environment };

export interface ApiOptions extends Omit<Environment, 'notify' | 'treeInReview'> {
  /** The folder of sample roots. */
  samples: string;
  emit: (event: WinnowEvent) => void;
}

/** The one API behind every host. Every command creates it, so creating it must do no work. */
export function createApi({ samples, emit, ...given }: ApiOptions): WinnowApi {
  const workspaces = new Map<string, Workspace>();
  const environment: Environment = {
    ...given,
    notify: (message) => emit({ type: 'notice', message }),
    treeInReview: (root) => {
      const workspace = workspaces.get(root);
      return workspace && sessionAt(workspace).tree;
    },
  };
  const workspaceOf = async (root: string): Promise<Workspace> => {
    const opened = await openWorkspace(root, environment);
    const workspace = workspaces.get(opened.root) ?? opened;
    workspaces.set(opened.root, workspace);
    return workspace;
  };
  const sessionAt = memoized((workspace: Workspace) => new ReviewSession(workspace));
  const sessionOf = async (root: string): Promise<ReviewSession> => sessionAt(await workspaceOf(root));
  const host: ReviewHost = { environment, samples, emit, workspaceOf, sessionOf };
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
    ...llmHandlers(host),
    ...readingHandlers(host),
    ...acrossHandlers(host),
  };
}
