import type { SideLetter } from '../decisions';
import type { CycleType } from '../dream';
import type { PlanOptions } from '../options';
import type { AnalysisLevel, LayoutName, Plan } from '../plan';
import type { Outdated, RunResult } from '../runs';
import { takesLocally } from './types';

export interface PlanRequest {
  root: string;
  options: PlanOptions;
  /** The file to save the plan in, outside the root. */
  out?: string;
  now?: Date;
  layout?: LayoutName;
  analysis?: AnalysisLevel;
  /** The repository to check the memory against. */
  project?: string;
}

export interface DreamChoices {
  cycleType: CycleType;
  seed?: number;
  saveArtifacts?: boolean;
}

/** Decisions on a saved plan, as the command line gives them. */
export interface Choices {
  /** Ids, `all` or `safe`. */
  approve: string[];
  reject: string[];
  /** Ids, or `all` for every contradiction. */
  defer: string[];
  resolve: Record<string, SideLetter | 'both'>;
  /** A whole line, by contradiction. With a side to keep it words that side's correction, and alone it is an own answer. */
  wording?: Record<string, string>;
  /** The instruction files that the answers may correct, as the plan or a person writes them. */
  instructions?: string[];
}

interface DecidedPlan {
  file: string;
  choices: Choices;
}

export const PATCH_FORMATS = ['unified', 'apply-patch'] as const;
export type PatchFormat = (typeof PATCH_FORMATS)[number];

export interface SavedPlanDiff extends Pick<RunResult, 'held' | 'stale'> {
  patch: string;
  outdated?: Outdated;
}

/** Plans that are kept in a file, apart from the root's review. The first two send `progress` events. */
export const planCalls = {
  makePlan: takesLocally<PlanRequest>().returns<Plan>(),
  /** Runs and logs a cycle. `failure` says which of its phases failed. */
  makeDreamPlan: takesLocally<PlanRequest & DreamChoices>().returns<{ plan: Plan; failure?: string }>(),
  /** What `applySavedPlan` would write. An `apply-patch` is not masked, and Winnow starts to look out for it. */
  diffSavedPlan: takesLocally<DecidedPlan & { format: PatchFormat; reveal?: boolean }>().returns<SavedPlanDiff>(),
  applySavedPlan: takesLocally<DecidedPlan & { commit?: boolean; direct?: boolean }>().returns<RunResult>(),
};
