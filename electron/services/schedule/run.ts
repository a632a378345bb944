import { NO_DECISIONS } from '@shared/decisions';
import { errorInfo, WinnowError } from '@shared/errors';
import { describeWaiting, type ScheduledRun, type Trigger, TRIGGERS, type WaitingPlan } from '@shared/schedule';
import { type ScheduleEntry, ScheduleStore } from '../../adapters/schedule/store';
import { writePrivate } from '../../adapters/state/private-files';
import { RootState } from '../../adapters/state/root-state';
import { dream } from '../dream/dream';
import { withBasis } from '../plans/plan-file';
import { readProject } from '../scan/project';
import { readDue } from '../reading/read';
import { readSituation, scan } from '../scan/scan';
import { unloadedFiles } from '../write/trust';
import { openWorkspace } from '../workspace/open';
import type { Environment, Workspace } from '../workspace/workspace';
import { minutesAfter, nextTimes, RECHECK_MINUTES } from './times';

/** Prepares a plan for every root that is due. One root's failure stops no other. */
export async function runDue(environment: Environment, now = new Date()): Promise<ScheduledRun[]> {
  const store = new ScheduleStore(environment.home);
  const runs: ScheduledRun[] = [];
  const fail = (root: string, error: unknown): void => {
    runs.push({ root, failed: true, isNews: false, message: errorInfo(error).message });
  };
  for (const { root } of store.all((error) => fail(environment.home, error))) {
    try {
      const run = await store.locked(root, () => serve(store, root, environment, now));
      if (run) runs.push(run);
    } catch (error) {
      fail(root, error);
    }
  }
  return runs;
}

function dueTriggers(entry: ScheduleEntry, state: RootState, now: Date): Trigger[] {
  const { schedule, since, problem } = entry;
  if (problem && minutesAfter(problem.at, RECHECK_MINUTES) > now) return [];
  const times = nextTimes(entry, state);
  if (schedule.nudge) times.nudge = since.nudge ? minutesAfter(since.nudge, RECHECK_MINUTES) : now;
  return TRIGGERS.filter((trigger) => (times[trigger]?.getTime() ?? Infinity) <= now.getTime());
}

async function serve(
  store: ScheduleStore,
  root: string,
  environment: Environment,
  now: Date,
): Promise<ScheduledRun | null> {
  const entry = store.get(root);
  if (!entry) return null;
  const at = now.toISOString();
  // The schedule may be changed or removed while its plan is made.
  const amend = (change: Partial<ScheduleEntry>, served: Trigger[] = []): void => {
    const latest = store.get(root);
    const since = { ...latest?.since, ...Object.fromEntries(served.map((trigger) => [trigger, at])) };
    if (latest) store.save({ ...latest, problem: undefined, ...change, since });
    else store.remove(root);
  };
  try {
    const state = new RootState(environment.home, root);
    const due = dueTriggers(entry, state, now);
    if (due.length === 0) return null;
    // Opening the root would roll that run back, which is a write.
    if (state.openRuns().length > 0)
      throw new WinnowError('halted', `${root} has an unfinished run. Open it in Winnow, which rolls that run back.`);
    const workspace = await openWorkspace(root, environment);
    const fullness = due.includes('nudge') ? fullnessOf(workspace, now) : undefined;
    const nudged = fullness === undefined ? entry.nudged : fullness >= (entry.schedule.nudge ?? Infinity);
    const reasons = due.filter((trigger) => trigger !== 'nudge' || (nudged && !entry.nudged));
    const trigger = reasons.at(-1);
    if (!trigger) {
      amend({ nudged }, due);
      return null;
    }
    const unread = await readUnderCap(workspace, entry.schedule.read, now);
    // Maintenance is the plan that waits when both are due. The night's cycle is logged all the same.
    if (trigger !== 'nightly' && reasons.includes('nightly')) await prepare(store, workspace, 'nightly', now);
    const plan = {
      ...(await prepare(store, workspace, trigger, now)),
      ...(trigger === 'nudge' && { fullness }),
      ...(unread.length > 0 && { unread }),
    };
    const isNews =
      trigger === 'nudge' ||
      plan.proposals + plan.contradictions > 0 ||
      plan.unloaded !== undefined ||
      unread.length > 0;
    amend({ nudged, preparedAt: at, waiting: isNews ? plan : undefined }, due);
    return { root, failed: false, isNews, message: describeWaiting(plan) };
  } catch (error) {
    const { message } = errorInfo(error);
    amend({ problem: { at, message } });
    return { root, failed: true, isNews: message !== entry.problem?.message, message };
  }
}

/** Returns why something was left unread. The rules' plan is made all the same. */
async function readUnderCap(workspace: Workspace, mostTokens: number | undefined, now: Date): Promise<string[]> {
  if (mostTokens === undefined) return [];
  try {
    await readProject(workspace);
    return (await readDue(workspace, { now, mostTokens })).problems;
  } catch (error) {
    return [errorInfo(error).message];
  }
}

function fullnessOf(workspace: Workspace, now: Date): number {
  const situation = readSituation(workspace, { now, options: {} });
  const measured = situation.layout.measure(situation.disk, situation);
  return measured?.limit ? Math.floor((100 * measured.used) / measured.limit) : 0;
}

async function prepare(store: ScheduleStore, workspace: Workspace, trigger: Trigger, now: Date): Promise<WaitingPlan> {
  const { root } = workspace;
  const request = { now, options: {} };
  const planner = trigger === 'nightly' ? (await dream(workspace, request)).planner : await scan(workspace, request);
  const plan = planner.plan(root, NO_DECISIONS);
  writePrivate(store.planFile(root), JSON.stringify(withBasis(plan, planner), null, 2));
  const unloaded = unloadedFiles(workspace);
  return {
    ...(unloaded.length > 0 && { unloaded }),
    at: now.toISOString(),
    trigger,
    options: planner.audit.situation.options,
    proposals: plan.proposals.length,
    contradictions: plan.contradictions.filter(({ confidence }) => confidence === 'likely').length,
  };
}
