import type { DreamChoices, PlanRequest } from '@shared/calls/plans';
import { NO_DECISIONS } from '@shared/decisions';
import { WinnowError } from '@shared/errors';
import type { Plan } from '@shared/plan';
import { realFolderOf } from '../../adapters/agents/folders';
import { isWithin } from '../../adapters/disk/root-disk';
import { dream } from '../dream/dream';
import type { ScanHooks, ScanRequest } from '../scan/scan';
import { openWorkspace } from '../workspace/open';
import type { Environment, Workspace } from '../workspace/workspace';
import { undecidedPlan } from './cached-plan';
import { type SavedPlan, withBasis, writePlanFile } from './plan-file';

export async function makePlan(environment: Environment, request: PlanRequest, hooks: ScanHooks): Promise<Plan> {
  const workspace = await workspaceFor(request, environment);
  return saved(await undecidedPlan(workspace, scanRequestOf(request), hooks), request.out);
}

export async function makeDreamPlan(
  environment: Environment,
  { cycleType, seed, saveArtifacts, ...request }: PlanRequest & DreamChoices,
  hooks: ScanHooks,
): Promise<{ plan: Plan; failure?: string }> {
  const workspace = await workspaceFor(request, environment);
  const { planner, cycle } = await dream(
    workspace,
    { ...scanRequestOf(request), cycleType, seed, saveArtifacts },
    hooks,
  );
  return {
    plan: saved(withBasis(planner.plan(workspace.root, NO_DECISIONS), planner), request.out),
    failure: cycle.error,
  };
}

async function workspaceFor({ root, out }: PlanRequest, environment: Environment): Promise<Workspace> {
  const workspace = await openWorkspace(root, environment);
  if (out && isWithin(workspace.root, out))
    throw new WinnowError('usage', `${out} is inside the root, where planning never writes. Save the plan elsewhere.`);
  return workspace;
}

function scanRequestOf({ now = new Date(), layout, analysis, options, project }: PlanRequest): ScanRequest {
  return { now, layout, analysis, options, project: project && (realFolderOf(project) ?? project) };
}

function saved(plan: Plan & SavedPlan, file?: string): Plan {
  if (file) writePlanFile(file, plan);
  return plan;
}
