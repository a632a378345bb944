import type { Choices, PatchFormat, SavedPlanDiff } from '@shared/calls/plans';
import type { RunResult } from '@shared/runs';
import { applyPatchEnvelope, unifiedDiff } from '../../engine/plan/patch-formats';
import { applyAndLog } from '../dream/dream';
import { openWorkspace } from '../workspace/open';
import type { Environment } from '../workspace/workspace';
import { unwritten } from '../write/apply';
import { guardedFiles } from '../write/guard';
import { handOver, remainderOf, rewritesOf } from '../write/hand-over';
import { outdatedAmong } from '../write/trust';
import { replanSaved } from './choices';
import { readPlanFile } from './plan-file';

export async function applySavedPlan(
  environment: Environment,
  file: string,
  choices: Choices,
  commit?: boolean,
  direct?: boolean,
): Promise<RunResult> {
  const saved = readPlanFile(file);
  const workspace = await openWorkspace(saved.root, environment);
  return applyAndLog(workspace, () => replanSaved(workspace, saved, choices), commit, direct);
}

export async function diffSavedPlan(
  environment: Environment,
  file: string,
  choices: Choices,
  format: PatchFormat,
  reveal = false,
): Promise<SavedPlanDiff> {
  const saved = readPlanFile(file);
  const workspace = await openWorkspace(saved.root, environment);
  const replanned = await replanSaved(workspace, saved, choices);
  const { audit } = replanned.planner;
  const settlement = replanned.planner.settle(replanned.decisions);
  const { changes } = settlement;
  const mask = reveal ? (text: string): string => text : audit.mask;
  const patch = format === 'unified' ? unifiedDiff(changes, mask) : applyPatchEnvelope(changes);
  const rewrites = rewritesOf(changes);
  if (format === 'apply-patch')
    handOver(workspace, guardedFiles(workspace), remainderOf(settlement, audit.situation.disk), rewrites);
  return { patch, outdated: outdatedAmong(workspace, rewrites), ...unwritten(replanned, settlement) };
}
