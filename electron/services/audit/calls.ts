import type { auditCalls } from '@shared/calls/audit';
import type { Handlers } from '@shared/calls/types';
import { listAgents } from '../roots/agents';
import { auditRoot } from './audit';
import { searchRoots } from './search';
import type { Host } from '../workspace/host';

export function auditHandlers({ environment }: Host): Handlers<typeof auditCalls> {
  let auditing = new AbortController();
  let searching: AbortController | undefined;
  return {
    auditRoot: ({ root, locally }) => auditRoot(root, environment, { ...locally, signal: auditing.signal }),
    stopAudit: () => {
      auditing.abort();
      auditing = new AbortController();
      return Promise.resolve(null);
    },
    searchAgents: ({ text, limit, locally }) => {
      searching?.abort();
      const { signal } = (searching = new AbortController());
      return searchRoots(locally?.among ?? listAgents(environment.home).roots, text, { limit, signal });
    },
  };
}
