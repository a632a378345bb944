import type { Agents, AgentStatus } from '@shared/agents';
import { forgottenRoots } from '../../adapters/state/recent-roots';
import { discoverRoots } from './discover';
import { overviewOf } from '../review/overview';
import { readSituation } from '../scan/scan';
import type { Workspace } from '../workspace/workspace';

export function listAgents(home: string): Agents {
  const { roots, ...search } = discoverRoots(home);
  const forgotten = new Set(forgottenRoots(home));
  return {
    ...search,
    roots: roots.filter(({ root }) => !forgotten.has(root)),
    forgotten: roots.filter(({ root }) => forgotten.has(root)),
  };
}

/** Reads the root, and does not judge it. */
export async function agentStatus(workspace: Workspace): Promise<AgentStatus> {
  const situation = readSituation(workspace, { now: new Date(), options: {} });
  const { budget, lastRun, nextRun, lastScan } = await overviewOf(workspace, situation);
  return { budget, lastRun, nextRun, lastScan };
}
