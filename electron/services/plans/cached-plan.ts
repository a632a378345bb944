import { NO_DECISIONS } from '@shared/decisions';
import type { Plan } from '@shared/plan';
import { RootCache } from '../../adapters/cache/root-cache';
import { dayInUtc } from '../../engine/documents/dates';
import { hashOf } from '../../engine/fingerprint';
import { modelsStatus } from '../models/models';
import { type Inputs, judgeInputs, readInputs, type ScanHooks, type ScanRequest } from '../scan/scan';
import type { Workspace } from '../workspace/workspace';
import { type SavedPlan, withBasis } from './plan-file';

interface CachedPlan {
  plan: Plan & Pick<SavedPlan, 'basis'>;
  /** For each repository, the files that the rules looked for, and whether they were there. */
  lookedFor: [path: string, wasThere: boolean][][];
}

/** A digest of all that a plan depends on, but for the time of day and the project's untracked files. */
function basisOf({ root, state }: Workspace, { analysis }: ScanRequest, inputs: Inputs): string {
  const { layout, disk, now, project, ...situation } = inputs.situation;
  const { unentered, instructions } = disk.surroundings;
  const files = Array.from(disk.files.values(), ({ disk: file }) => ({ ...file, content: file?.content?.hash }));
  const time = layout.namesFilesByTime ? now : dayInUtc(now);
  const models = analysis === 'builtin' ? undefined : modelsStatus().state;
  const ofRoot = [root, layout.name, files, unentered, instructions, project, inputs.trustFindings()];
  const ofState = [inputs.ledger, inputs.notes, state.settings().thresholds];
  return hashOf(JSON.stringify([situation, time, analysis, models, ofRoot, ofState]));
}

/** The plan before any decision. It is looked up if nothing that it is made from has changed. */
export async function undecidedPlan(
  workspace: Workspace,
  request: ScanRequest,
  hooks: ScanHooks,
): Promise<CachedPlan['plan']> {
  const inputs = await readInputs(workspace, request, hooks);
  const { repositories } = inputs.situation.project;
  const plans = new RootCache(workspace.environment.home, workspace.root, 'plans');
  const basis = ['plan', basisOf(workspace, request, inputs)];
  const known = plans.find(basis) as CachedPlan | undefined;
  const holds = known?.lookedFor.every((files, at) =>
    files.every(([file, wasThere]) => repositories[at]?.isOnDisk(file) === wasThere),
  );
  if (known && holds) return { ...known.plan, now: request.now.toISOString() };

  const planner = await judgeInputs(workspace, request, inputs, hooks);
  const plan = withBasis(planner.plan(workspace.root, NO_DECISIONS), planner);
  // The models may work next time, and a dream says how long it took.
  if (!planner.audit.judgement.shortfall && !plan.dream) {
    plans.set(basis, { plan, lookedFor: repositories.map(({ lookedFor }) => [...lookedFor]) } satisfies CachedPlan);
    plans.save();
  }
  return plan;
}
