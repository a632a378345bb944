import path from 'node:path';
import JSON5 from 'json5';
import { z } from 'zod';
import { type ConfigFile, readConfigFile } from './config-file';
import { claudeFolder, expanded, realFolderOf } from './folders';

/** In a `.claude` folder, these hold one root for each subagent. */
export const SUBAGENT_FOLDERS = ['agent-memory', 'agent-memory-local'];

const settingsSchema = z.object({ autoMemoryDirectory: z.string().nullish() });

export function claudeSettingsFile(): string {
  return path.join(claudeFolder(), 'settings.json');
}

/** The one folder that the person has chosen for the memory of all projects. */
export function autoMemoryDirectory(): ConfigFile<string> {
  const { value, cause } = readConfigFile(claudeSettingsFile(), JSON5.parse, settingsSchema);
  return { value: expanded(value?.autoMemoryDirectory ?? undefined, claudeFolder()), cause };
}

export function isProjectMemory(root: string): boolean {
  return path.basename(root) === 'memory' && path.basename(path.resolve(root, '../..')) === 'projects';
}

export function isSubagentMemory(root: string): boolean {
  return SUBAGENT_FOLDERS.includes(path.basename(path.dirname(root)));
}

/** The folder of settings that Claude Code uses with this root. */
export function claudeHomeOf(root: string): string | undefined {
  if (isProjectMemory(root)) return path.resolve(root, '../../..');
  const chosen = autoMemoryDirectory().value;
  const isChosen = chosen !== undefined && realFolderOf(chosen) === root;
  const isInHome = root.startsWith(`${realFolderOf(claudeFolder()) ?? claudeFolder()}${path.sep}`);
  return isChosen || isInHome || root.split(path.sep).includes('.claude') ? claudeFolder() : undefined;
}
