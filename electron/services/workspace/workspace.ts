import fs from 'node:fs';
import path from 'node:path';
import { WinnowError } from '@shared/errors';
import { causeOf } from '../../adapters/disk/causes';
import { type FileSystem, truePath } from '../../adapters/disk/portable';
import { RootDisk } from '../../adapters/disk/root-disk';
import { RootState } from '../../adapters/state/root-state';
import type { Tree } from '../../engine/tree/tree';

/** What a host gives the services. */
export interface Environment {
  home: string;
  /** Tells the person something that they did not ask about. */
  notify(message: string): void;
  /** The LLM's key, from the system's keychain. */
  llmKey?: () => Promise<string | undefined> | string | undefined;
  /** The root as its open review last read it, so that another reader parses only what has changed. */
  treeInReview?: (root: string) => Tree | undefined;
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
