import path from 'node:path';
import { errorInfo, WinnowError } from '@shared/errors';
import { type Schedule, type ScheduleStatus, TRIGGERS } from '@shared/schedule';
import { realFolderOf } from '../../adapters/agents/folders';
import { type ScheduleEntry, ScheduleStore } from '../../adapters/schedule/store';
import { rememberRoot } from '../../adapters/state/recent-roots';
import { RootState } from '../../adapters/state/root-state';
import { readSituation } from '../scan/scan';
import type { Workspace } from '../workspace/workspace';
import { checkSchedule, lastAppliedAt, machineTimeZone, nextTimes, timeZoneOf } from './times';

/** Reads only Winnow's own state, so it also answers for a root that is gone. */
export function scheduleStatus(home: string, root: string): ScheduleStatus {
  const store = new ScheduleStore(home);
  const state = new RootState(home, root);
  const entry = store.get(root);
  const times = Object.entries(entry ? nextTimes(entry, state) : {});
  const waiting = entry?.waiting;
  return {
    root,
    schedule: entry?.schedule ?? {},
    turnedOff: state.settings().turnedOff,
    timeZone: timeZoneOf(entry, state),
    preparedAt: entry?.preparedAt,
    next: Object.fromEntries(times.map(([trigger, time]) => [trigger, time.toISOString()])),
    waiting: waiting && waiting.at > lastAppliedAt(state) ? { ...waiting, file: store.planFile(root) } : null,
    problem: entry?.problem?.message ?? null,
  };
}

export function setSchedule(workspace: Workspace, schedule: Schedule, now = new Date()): ScheduleStatus {
  const { root, environment, state } = workspace;
  const store = new ScheduleStore(environment.home);
  checkSchedule(schedule, now);
  const before = store.get(root);
  const triggers = TRIGGERS.filter((trigger) => schedule[trigger] !== undefined);
  if (triggers.length === 0) {
    store.remove(root);
  } else {
    const { timeZone } = readSituation(workspace, { now, options: {} });
    // Start must list the root for its waiting plan to be seen.
    rememberRoot(environment.home, root);
    const since: ScheduleEntry['since'] = {};
    for (const trigger of triggers) {
      if (before && before.schedule[trigger] === schedule[trigger]) since[trigger] = before.since[trigger];
      else if (trigger !== 'nudge') since[trigger] = now.toISOString();
    }
    const isAgentsOwn = timeZone !== machineTimeZone() && !state.settings().timeZone;
    const nudged = since.nudge !== undefined && before?.nudged;
    store.save({
      root,
      schedule,
      since,
      nudged,
      preparedAt: before?.preparedAt,
      waiting: before?.waiting,
      timeZone: isAgentsOwn ? timeZone : undefined,
    });
  }
  if (before) keepTurnedOff(state, before.schedule, triggers.length > 0 ? schedule : {});
  return scheduleStatus(environment.home, root);
}

/** They are kept with the settings, since a schedule with nothing on is removed. */
function keepTurnedOff(state: RootState, before: Schedule, after: Schedule): void {
  const settings = state.settings();
  const known = Object.entries({ ...settings.turnedOff, ...before });
  const turnedOff = Object.fromEntries(known.filter(([part]) => after[part as keyof Schedule] === undefined));
  state.saveSettings({ ...settings, turnedOff });
}

/** A schedule holds the agent's own time zone only while the settings name none, so it is saved again. */
export function followTimeZone(workspace: Workspace): void {
  const entry = new ScheduleStore(workspace.environment.home).get(workspace.root);
  if (entry && !workspace.state.settings().timeZone) setSchedule(workspace, entry.schedule);
}

export function dismissWaitingPlan(home: string, root: string): void {
  const store = new ScheduleStore(home);
  const entry = store.get(root);
  if (entry) store.save({ ...entry, waiting: undefined });
}

export function listSchedules(home: string): { schedules: ScheduleStatus[]; problems: string[] } {
  const problems: string[] = [];
  const entries = new ScheduleStore(home).all((error) => problems.push(errorInfo(error).message));
  return { schedules: entries.map(({ root }) => scheduleStatus(home, root)), problems };
}

/** Returns the root's true path. Its folder need not exist any more. */
export function removeSchedule(home: string, folder: string): string {
  const root = realFolderOf(folder) ?? path.resolve(folder);
  if (new ScheduleStore(home).remove(root)) return root;
  throw new WinnowError('usage', `${root} has no schedule. "winnow schedule list" shows those that exist.`);
}
