import fs from 'node:fs';
import path from 'node:path';
import { WinnowError } from '@shared/errors';
import { causeOf } from '../../adapters/disk/causes';
import { type FileSystem, truePath } from '../../adapters/disk/portable';
import { RootDisk } from '../../adapters/disk/root-disk';
import { ScheduleStore } from '../../adapters/schedule/store';
import { adoptState } from '../../adapters/state/moved-roots';
import { RootState } from '../../adapters/state/root-state';
import { noticeLandings } from '../write/hand-over';
import { rollBackOpenRuns } from '../write/recover';
import { carryOverLateLines, explained } from '../write/writes';

/** What a host gives the services. */
export interface Environment {
  home: string;
  /** Tells the person something that they did not ask about. */
  notify(message: string): void;
  /** The LLM's key, from the system's keychain. */
  llmKey?: () => Promise<string | undefined> | string | undefined;
  /** Replaced by tests that make the disk fail. */
  fs?: FileSystem;
}

/** One root, with Winnow's state for it. */
export interface Workspace {
  root: string;
  disk: RootDisk;
  state: RootState;
  environment: Environment;
}

/** Touches nothing, not even to roll a run back. */
export function workspaceAt(folder: string, environment: Environment): Workspace {
  const root = realFolder(path.resolve(folder));
  return { root, disk: new RootDisk(root, environment.fs), state: new RootState(environment.home, root), environment };
}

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

function realFolder(folder: string): string {
  let cause = 'it is a file';
  try {
    const real = truePath(folder);
    fs.accessSync(real, fs.constants.R_OK);
    if (fs.statSync(real).isDirectory()) return real;
  } catch (error) {
    cause = causeOf(error);
  }
  throw new WinnowError(
    'halted',
    `${folder} cannot be opened: ${cause}. Give the folder that holds the agent's memory.`,
  );
}
