import { NO_DECISIONS } from '@shared/decisions';
import { type Cycle, CYCLE_TYPES, type DreamOptions, NO_STATS, seedSchema } from '@shared/dream';
import { errorInfo, WinnowError } from '@shared/errors';
import type { RunResult } from '@shared/runs';
import { CycleLog } from '../../adapters/state/cycle-log';
import type { Planner } from '../../engine/plan/planner';
import { apply, type Replanned } from '../write/apply';
import { scan, type ScanHooks, type ScanRequest } from '../scan/scan';
import type { Workspace } from '../workspace/workspace';

const DAY_MS = 86_400_000;

export interface DreamRequest extends Partial<ScanRequest> {
  /** `full` by default. */
  cycleType?: string;
  /** By default the day's number, so that each night wanders elsewhere. */
  seed?: number;
  saveArtifacts?: boolean;
}

/** Runs one cycle and logs it, also when it fails. Nothing else is written: the planner's plan awaits review. */
export async function dream(
  workspace: Workspace,
  request: DreamRequest = {},
  hooks?: ScanHooks,
): Promise<{ planner: Planner; cycle: Cycle }> {
  const { now = new Date() } = request;
  const options = optionsOf(request, now);
  const log = new CycleLog(workspace.state.cyclesFolder());
  const at = now.toISOString();
  const started = Date.now();
  try {
    const withHits = { ...request.options, dream: { ...options, at, hits: workspace.state.searchHits() } };
    const planner = await scan(workspace, { ...request, now, options: withHits }, hooks);
    return { planner, cycle: log.add({ ...entryFor(workspace, planner), at }) };
  } catch (error) {
    const { code, message } = errorInfo(error);
    const stats = { ...NO_STATS, totalDurationMs: Date.now() - started };
    const nothing = { insights: [], notes: [], failures: [], proposals: 0 };
    if (code !== 'cancelled') log.add({ ...options, ...nothing, stats, at, status: 'failed', error: message });
    throw error;
  }
}

/** Applies any plan. A dream is dreamt again on the root as it is by then, so its entry in the log follows. */
export async function applyAndLog(
  workspace: Workspace,
  replan: () => Promise<Replanned>,
  commit?: boolean,
  direct?: boolean,
): Promise<RunResult> {
  let last: Replanned | undefined;
  const result = await apply(workspace, async () => (last = await replan()), commit, direct);
  try {
    if (last && result.run) logApplied(workspace, last.planner, result.run);
  } catch (error) {
    const warning = `The run was written, but the dream’s log could not be updated. ${errorInfo(error).message}`;
    return { ...result, warnings: [...result.warnings, warning] };
  }
  return result;
}

function logApplied(workspace: Workspace, planner: Planner, run: string): void {
  const { options, now } = planner.audit.situation;
  if (!options.dream) return;
  const { at = now.toISOString(), seed, cycleType } = options.dream;
  const log = new CycleLog(workspace.state.cyclesFolder());
  const logged = log.cycles().find((cycle) => cycle.at === at && cycle.seed === seed && cycle.cycleType === cycleType);
  if (!logged) return;
  const entry = entryFor(workspace, planner);
  if (logged.run) {
    // What an earlier run applied is no longer in the plan.
    const insights = new Map([...logged.insights, ...entry.insights].map((insight) => [insight.id, insight]));
    log.amend({ ...logged, insights: [...insights.values()] });
  } else {
    const stats = { ...entry.stats, totalDurationMs: logged.stats.totalDurationMs };
    log.amend({ ...entry, id: logged.id, at, stats, run });
  }
}

function entryFor({ root }: Workspace, planner: Planner): Omit<Cycle, 'id' | 'at'> {
  const { dream: outcome, proposals } = planner.plan(root, NO_DECISIONS);
  if (!outcome) throw new WinnowError('failed', `${root} was planned without a dream.`);
  const error = outcome.failures.map(({ phase, message }) => `The ${phase} phase failed: ${message}`).join(' ');
  const status = error ? ({ status: 'failed', error } as const) : ({ status: 'completed' } as const);
  return { ...outcome, ...status, proposals: proposals.length };
}

export function cyclesOf({ state }: Workspace): Cycle[] {
  return new CycleLog(state.cyclesFolder()).cycles();
}

function optionsOf({ cycleType: wanted = 'full', seed, saveArtifacts }: DreamRequest, now: Date): DreamOptions {
  const cycleType = CYCLE_TYPES.find((type) => type === wanted);
  if (!cycleType) throw new WinnowError('usage', `"${wanted}" is not a cycle type. Use ${CYCLE_TYPES.join(', ')}.`);
  if (!seedSchema.optional().safeParse(seed).success)
    throw new WinnowError('usage', 'The seed must be a whole number from 0 to 4294967295.');
  return { cycleType, seed: seed ?? Math.abs(Math.floor(now.getTime() / DAY_MS)), saveArtifacts };
}
