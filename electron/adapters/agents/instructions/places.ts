import fs from 'node:fs';
import path from 'node:path';
import { probeOf } from '../../disk/probe';
import { namesIn, subfolders } from '../folders';
import type { AgentKind, Installation } from '../installation';

/** Where an agent looks for instructions. Nothing need be there. */
export interface InstructionPlace {
  file: string;
  /** The project that it belongs to; unset for the person's own. */
  project?: string;
  /** The file that the agent loads instead. */
  givesWayTo?: string;
}

interface Loader {
  /** In the order of loading. */
  places(home: string, project?: string): InstructionPlace[];
  /** How many `@imports` deep it goes. */
  hops: number;
  /** What a project's files may have together. */
  projectBytes?: number;
}

const DEEPEST_RULES = 6;

export function isFile(file: string): boolean {
  try {
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

function filesBelow(folder: string, pattern: RegExp, depth = DEEPEST_RULES): string[] {
  const own = namesIn(folder).filter((name) => pattern.test(name));
  const deeper = depth > 0 ? subfolders(folder).flatMap((each) => filesBelow(each, pattern, depth - 1)) : [];
  return [...own.sort().map((name) => path.join(folder, name)), ...deeper];
}

/** From the repository's top down to this folder. Outside a repository, the folder alone. */
function downTo(folder: string): string[] {
  const folders: string[] = [];
  for (let each = folder; each !== path.dirname(each); each = path.dirname(each)) {
    folders.unshift(each);
    if (
      probeOf(each)
        .list('')
        .some(({ name }) => name === '.git')
    )
      return folders;
  }
  return [folder];
}

/** The agent loads the first of these kinds that it finds. */
function firstOf(kinds: string[][], project?: string): InstructionPlace[] {
  const [loaded = [], ...others] = kinds.map((files) => files.filter(isFile)).filter((files) => files.length > 0);
  return [
    ...loaded.map((file) => ({ file, project })),
    ...others.flat().map((file) => ({ file, project, givesWayTo: loaded[0] })),
  ];
}

const within = (folder: string, ...names: string[]): string[] => names.map((name) => path.join(folder, name));
const codexFiles = (folder: string): string[][] =>
  within(folder, 'AGENTS.override.md', 'AGENTS.md').map((file) => [file]);

export const LOADERS: Partial<Record<AgentKind, Loader>> = {
  'claude-code': {
    hops: 4,
    places: (home, project) => [
      ...[path.join(home, 'CLAUDE.md'), ...filesBelow(path.join(home, 'rules'), /\.md$/)].map((file) => ({ file })),
      ...(project ? downTo(project) : []).flatMap((folder) => [
        ...firstOf([within(folder, 'CLAUDE.md', '.claude/CLAUDE.md'), within(folder, 'AGENTS.md')], project),
        ...[...filesBelow(path.join(folder, '.claude/rules'), /\.md$/), path.join(folder, 'CLAUDE.local.md')].map(
          (file) => ({ file, project }),
        ),
      ]),
    ],
  },
  codex: {
    hops: 0,
    projectBytes: 32_768,
    places: (home, project) => [
      ...firstOf(codexFiles(home)),
      ...(project ? downTo(project) : []).flatMap((folder) => firstOf(codexFiles(folder), project)),
    ],
  },
  gemini: {
    hops: 5,
    places: (home, project) => [
      { file: path.join(home, 'GEMINI.md') },
      ...(project ? downTo(project) : []).map((folder) => ({ file: path.join(folder, 'GEMINI.md'), project })),
    ],
  },
  hermes: {
    hops: 0,
    places: (home, project) => [
      { file: path.join(home, 'SOUL.md') },
      ...(project
        ? firstOf(
            [
              ...within(project, '.hermes.md', 'HERMES.md', 'AGENTS.md', 'CLAUDE.md').map((file) => [file]),
              [path.join(project, '.cursorrules'), ...filesBelow(path.join(project, '.cursor/rules'), /\.mdc$/, 0)],
            ],
            project,
          )
        : []),
    ],
  },
};

export function instructionPlaces({ kind, home }: Installation, project?: string): InstructionPlace[] {
  return LOADERS[kind]?.places(home, project).filter(({ file }) => isFile(file)) ?? [];
}
