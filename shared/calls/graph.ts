import { z } from 'zod';
import type { ClusterDetail, Graph, NodeDetail } from '../graph';
import type { PlanRequest } from './plans';
import { id, root, takes, takesLocally } from './types';

export const graphCalls = {
  graph: takes(z.object({ root })).returns<Graph>(),
  graphNode: takes(z.object({ root, id })).returns<NodeDetail>(),
  graphCluster: takes(z.object({ root, name: z.string() })).returns<ClusterDetail>(),
  /** Scans the root for its graph, apart from any review. */
  scanGraph: takesLocally<Pick<PlanRequest, 'root' | 'now' | 'layout' | 'analysis'>>().returns<Graph>(),
};
