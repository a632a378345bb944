import { NO_DECISIONS } from '@shared/decisions';
import { type Cycle, CYCLE_TYPES, type DreamOptions, NO_STATS, seedSchema } from '@shared/dream';
import { errorInfo, WinnowError } from '@shared/errors';
import { CycleLog } from '../adapters/state/cycle-log';
import type { Planner } from '../engine/plan/planner';
import { scan, type ScanHooks, type ScanRequest } from './scan';
import type { Workspace } from './workspace';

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
    const withHits = { ...request.options, dream: { ...options, hits: workspace.state.searchHits() } };
    const planner = await scan(workspace, { ...request, now, options: withHits }, hooks);
    const { dream: outcome, proposals } = planner.plan(workspace.root, NO_DECISIONS);
    if (!outcome) throw new WinnowError('failed', `${workspace.root} was planned without a dream.`);
    const error = outcome.failures.map(({ phase, message }) => `The ${phase} phase failed: ${message}`).join(' ');
    const status = error ? ({ status: 'failed', error } as const) : ({ status: 'completed' } as const);
    return { planner, cycle: log.add({ ...outcome, ...status, at, proposals: proposals.length }) };
  } catch (error) {
    const { code, message } = errorInfo(error);
    const stats = { ...NO_STATS, totalDurationMs: Date.now() - started };
    const nothing = { insights: [], notes: [], failures: [], proposals: 0 };
    if (code !== 'cancelled') log.add({ ...options, ...nothing, stats, at, status: 'failed', error: message });
    throw error;
  }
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
