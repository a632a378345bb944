import os from 'node:os';
import path from 'node:path';
import { truePath } from '../disk/portable';
import { probeOf } from '../disk/probe';

export function inUserHome(...parts: string[]): string {
  return path.join(os.homedir(), ...parts);
}

/** A path as people write it in a variable or a configuration file. Undefined when it is blank. */
export function expanded(written: string | undefined, base = '', home = inUserHome()): string | undefined {
  const trimmed = written?.trim().replace(/\$\{(\w+)\}/g, (whole, name: string) => process.env[name] ?? whole);
  if (!trimmed) return undefined;
  return path.resolve(base, /^~(?:$|[\\/])/.test(trimmed) ? path.join(home, trimmed.slice(1)) : trimmed);
}

export function claudeFolder(): string {
  return expanded(process.env.CLAUDE_CONFIG_DIR) ?? inUserHome('.claude');
}

export function namesIn(folder: string): string[] {
  return probeOf(folder)
    .list('')
    .map(({ name }) => name);
}

export function subfolders(folder: string, keeps: (name: string) => boolean = () => true): string[] {
  const entries = probeOf(folder).list('');
  const names = entries.filter(({ name, isFolder }) => isFolder && keeps(name));
  return names.map(({ name }) => path.join(folder, name)).sort();
}

/** Undefined for a folder that is not there. */
export function realFolderOf(folder: string): string | undefined {
  try {
    return truePath(folder);
  } catch {
    return undefined;
  }
}

/** A folder as people write it: `~/code/shop`. */
export function fromHome(folder: string): string {
  const home = realFolderOf(inUserHome()) ?? inUserHome();
  return `${folder}${path.sep}`.startsWith(home + path.sep) ? `~${folder.slice(home.length)}` : folder;
}
