import { z } from 'zod';
import type { ClusterDetail, Graph, NodeDetail } from '../graph';
import { id, root, takes } from './types';

export const graphCalls = {
  graph: takes(z.object({ root })).returns<Graph>(),
  graphNode: takes(z.object({ root, id })).returns<NodeDetail>(),
  graphCluster: takes(z.object({ root, name: z.string() })).returns<ClusterDetail>(),
};
