import type { graphCalls } from '@shared/calls/graph';
import type { Handlers } from '@shared/calls/types';
import { clusterDetail, graphOf, nodeDetail } from './graph';
import type { Host } from '../host';

export function graphHandlers({ sessionOf }: Host): Handlers<typeof graphCalls> {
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
