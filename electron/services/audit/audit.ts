import type { RootAudit, RootCounts } from '@shared/audit';
import { errorInfo, WinnowError } from '@shared/errors';
import { openContradictions, waitingProposals } from '@shared/waiting';
import { groupBy } from '../../engine/collections';
import type { Planner } from '../../engine/plan/planner';
import { DecisionQueue } from '../review/decision-queue';
import { listingOf } from '../workspace/detect';
import { areDismissed } from '../review/dismissals';
import { ModelsPass } from '../scan/meanwhile';
import { openWorkspace } from '../workspace/open';
import type { Environment, Workspace } from '../workspace/workspace';

interface AuditRequest {
  now?: Date;
  signal?: AbortSignal;
}

/** Writes nothing in the root. One that halts has a `problem`, so that an audit of many goes on. */
export async function auditRoot(root: string, environment: Environment, request: AuditRequest): Promise<RootAudit> {
  const named = { root, title: listingOf(root)?.title ?? root };
  try {
    const workspace = await openWorkspace(root, environment);
    return { ...named, ...countsOf(workspace, await quickPlan(workspace, request)) };
  } catch (error) {
    if (request.signal?.aborted) throw new WinnowError('cancelled', 'The audit was cancelled. Nothing was written.');
    return { ...named, problem: errorInfo(error).message };
  }
}

/** Where the models have much to read, the built-in plan is counted, so that the other roots need not wait. */
async function quickPlan(workspace: Workspace, { now = new Date(), signal }: AuditRequest): Promise<Planner> {
  signal?.throwIfAborted();
  const pass = new ModelsPass(workspace, { onBacklog: () => undefined, onReady: () => undefined });
  const stop = (): void => pass.stop();
  signal?.addEventListener('abort', stop);
  try {
    return await pass.firstPlan({ now, options: {} }, { signal });
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
}

function countsOf(workspace: Workspace, planner: Planner): RootCounts {
  const decisions = new DecisionQueue(workspace.state).on(planner);
  const plan = planner.plan(workspace.root, decisions);
  const dismissed = areDismissed(workspace, plan.findings, planner.audit.situation.disk);
  const findings = plan.findings.filter((_, index) => !dismissed[index]);
  const byKind = groupBy(findings, ({ kind }) => kind);
  return {
    layout: plan.layout,
    analysis: plan.analysis,
    budget: plan.budget,
    contradictions: openContradictions({ plan, decisions }).length,
    proposals: waitingProposals({ plan, decisions }).length,
    findings: findings.length,
    findingsByKind: Object.fromEntries(Array.from(byKind, ([kind, { length }]) => [kind, length])),
  };
}
