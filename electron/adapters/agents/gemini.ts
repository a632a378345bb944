import path from 'node:path';
import JSON5 from 'json5';
import { z } from 'zod';
import { type ConfigFile, readConfigFile } from './config-file';
import { inUserHome, realFolderOf } from './folders';

const projectsSchema = z.object({ projects: z.record(z.string(), z.string()).default({}) });

export function geminiHome(): string {
  return inUserHome('.gemini');
}

/** The home of a root that is a home itself, with the person's facts, or the memory of one of its projects. */
export function geminiHomeOf(root: string): string | undefined {
  const isOfProject = path.basename(root) === 'memory' && path.basename(path.resolve(root, '../..')) === 'tmp';
  const home = isOfProject ? path.resolve(root, '../../..') : root;
  return path.basename(home) === '.gemini' || home === realFolderOf(geminiHome()) ? home : undefined;
}

/** The id of each project, by its folder. */
export function geminiProjects(home: string): ConfigFile<Record<string, string>> {
  const { value, cause } = readConfigFile(path.join(home, 'projects.json'), JSON5.parse, projectsSchema);
  return { value: value?.projects, cause };
}

/** The folder of the project whose memory this root is. */
export function geminiProjectOf(root: string): string | undefined {
  const home = geminiHomeOf(root);
  if (home === undefined || home === root) return undefined;
  const id = path.basename(path.dirname(root));
  return Object.entries(geminiProjects(home).value ?? {}).find(([, each]) => each === id)?.[0];
}
