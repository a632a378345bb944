import type { graphCalls } from '@shared/calls/graph';
import type { Handlers } from '@shared/calls/types';
import type { ReviewHost } from '../review/host';
import { clusterDetail, graphOf, nodeDetail } from './graph';

export function graphHandlers({ sessionOf }: ReviewHost): Handlers<typeof graphCalls> {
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
  };
}
