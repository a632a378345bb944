import type { graphCalls } from '@shared/calls/graph';
import type { Handlers } from '@shared/calls/types';
import type { ReviewHost } from '../review/host';
import { scan } from '../scan/scan';
import { clusterDetail, graphOf, nodeDetail } from './graph';

export function graphHandlers({ workspaceOf, sessionOf }: ReviewHost): Handlers<typeof graphCalls> {
  return {
    graph: async ({ root }) => {
      const session = await sessionOf(root);
      return graphOf(session.workspace, session.planner.audit);
    },
    graphNode: async ({ root, id }) => {
      const session = await sessionOf(root);
      return nodeDetail(session.workspace, session.planner, session.decisions(), id);
    },
    graphCluster: async ({ root, name }) => {
      const session = await sessionOf(root);
      return clusterDetail(session.workspace, session.planner, session.decisions(), name);
    },
    scanGraph: async ({ root, now = new Date(), layout, analysis }) => {
      const workspace = await workspaceOf(root);
      const { audit } = await scan(workspace, { now, layout, analysis, options: {} });
      if (audit.judgement.shortfall) workspace.environment.notify(audit.judgement.shortfall);
      return graphOf(workspace, audit);
    },
  };
}
