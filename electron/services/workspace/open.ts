import fs from 'node:fs';
import { ScheduleStore } from '../../adapters/schedule/store';
import { adoptState } from '../../adapters/state/moved-roots';
import { noticeLandings } from './landings';
import { rollBackOpenRuns } from './recover';
import { type Environment, type Workspace, workspaceAt } from './workspace';
import { carryOverLateLines, explained } from './writes';

/** Every command starts here, so a run whose process died is rolled back before anything is read. */
export async function openWorkspace(folder: string, environment: Environment): Promise<Workspace> {
  const workspace = workspaceAt(folder, environment);
  followMove(workspace, fs.realpathSync(folder));
  if (workspace.state.openRuns().length) await exclusively(workspace, () => undefined);
  await noticeLandings(workspace);
  return workspace;
}

/** Runs `work` with the root's lock held, and nothing left half written. */
export function exclusively<T>(workspace: Workspace, work: () => Promise<T> | T): Promise<T> {
  return workspace.state.locked(async () => {
    try {
      for (const message of rollBackOpenRuns(workspace.disk, workspace.state)) workspace.environment.notify(message);
    } catch (error) {
      throw explained(error, 'An interrupted run is still to be rolled back; nothing is lost.');
    }
    try {
      return await work();
    } finally {
      carryOverLateLines(workspace.disk);
    }
  });
}

function followMove({ root, environment }: Workspace, asGiven: string): void {
  try {
    const { from, hasMoved } = adoptState(environment.home, root, asGiven) ?? {};
    if (hasMoved === undefined) return;
    if (hasMoved && from) new ScheduleStore(environment.home).move(from, root);
    environment.notify(
      `${root} was ${from ?? 'at another path'} before. Its history, decisions and settings came along.`,
    );
  } catch (error) {
    throw explained(error, `The history that ${root} had under another path is untouched.`);
  }
}
