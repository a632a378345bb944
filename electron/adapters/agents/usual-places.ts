import path from 'node:path';
import { claudeFolder, expanded, inUserHome, subfolders } from './folders';
import { readOpenClaw } from './openclaw';

export interface Places {
  /** Folders that may be roots. */
  candidates: string[];
  lookedIn: string[];
  problems: string[];
}

const isVisible = (name: string): boolean => !name.startsWith('.');

/** Where agents keep memory unless told otherwise. Nothing else on the machine is searched. */
export function usualPlaces(): Places {
  const openClaw = readOpenClaw();
  const personas = expanded(process.env.AI_MEMORY_DIR) ?? inUserHome('.ai-memory');
  const projects = path.join(claudeFolder(), 'projects');
  const agents = [...new Set([inUserHome('agents'), path.resolve('agents')])];
  const isPersona = (name: string): boolean => isVisible(name) && name !== 'shared' && name !== 'active';
  return {
    candidates: [
      ...openClaw.workspaces.map(({ folder }) => folder),
      inUserHome('clawd'),
      ...subfolders(projects).map((project) => path.join(project, 'memory')),
      personas,
      ...subfolders(personas, isPersona),
      ...agents.flatMap((folder) => subfolders(folder, isVisible)),
    ],
    lookedIn: [...openClaw.lookedIn, inUserHome('clawd'), path.join(projects, '*', 'memory'), personas, ...agents],
    problems: openClaw.problems,
  };
}

/** Claude Code calls every root "memory", inside a folder named after the project's path. */
export function nameOfRoot(root: string): string {
  const project = path.dirname(root);
  if (path.basename(root) !== 'memory' || path.basename(path.dirname(project)) !== 'projects')
    return path.basename(root);
  const home = `${inUserHome().replace(/[^a-z0-9]/gi, '-')}-`;
  const slug = path.basename(project);
  return slug.startsWith(home) ? slug.slice(home.length) : slug.replace(/^-/, '');
}
