import type { planCalls } from '@shared/calls/plans';
import type { Handlers } from '@shared/calls/types';
import type { Host } from '../workspace/host';
import type { ScanHooks } from '../scan/scan';
import { makeDreamPlan, makePlan } from './make';
import { applySavedPlan, diffSavedPlan } from './saved';

export function planHandlers({ environment, emit }: Host): Handlers<typeof planCalls> {
  const progressOf = (root: string): ScanHooks => ({
    onStep: (step, detail) => emit({ type: 'progress', root, step, detail }),
  });
  return {
    makePlan: (request) => makePlan(environment, request, progressOf(request.root)),
    makeDreamPlan: (request) => makeDreamPlan(environment, request, progressOf(request.root)),
    diffSavedPlan: ({ file, choices, format, reveal }) => diffSavedPlan(environment, file, choices, format, reveal),
    applySavedPlan: ({ file, choices, commit, direct }) => applySavedPlan(environment, file, choices, commit, direct),
  };
}
