import path from 'node:path';
import { unique } from '../../engine/collections';
import { projectFolderOf } from '../projects/locate';
import { autoMemoryDirectory, claudeSettingsFile, SUBAGENT_FOLDERS } from './claude-code';
import { codexHome } from './codex';
import { claudeFolder, expanded, inUserHome, subfolders } from './folders';
import { geminiHome, geminiProjects } from './gemini';
import { hermesBases, hermesHomes } from './hermes';
import { hermesLimits } from './hermes-settings';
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
  const all = [ofOpenClaw(), ofClaudeCode(), ofHermes(), ofCodex(), ofGemini(), ofOthers()];
  return {
    candidates: all.flatMap(({ candidates }) => candidates),
    lookedIn: all.flatMap(({ lookedIn }) => lookedIn),
    problems: all.flatMap(({ problems }) => problems),
  };
}

function ofOpenClaw(): Places {
  const { workspaces, lookedIn, problems } = readOpenClaw();
  const former = inUserHome('clawd');
  return { candidates: [...workspaces.map(({ folder }) => folder), former], lookedIn: [...lookedIn, former], problems };
}

function ofClaudeCode(): Places {
  const projects = path.join(claudeFolder(), 'projects');
  const memories = subfolders(projects).map((project) => path.join(project, 'memory'));
  const known = unique([...memories.flatMap((memory) => projectFolderOf(memory) ?? []), process.cwd()]);
  const subagents = [claudeFolder(), ...known.map((project) => path.join(project, '.claude'))].flatMap((folder) =>
    SUBAGENT_FOLDERS.flatMap((name) => subfolders(path.join(folder, name))),
  );
  const { value, cause } = autoMemoryDirectory();
  const chosen = value === undefined ? [] : [value];
  return {
    candidates: [...memories, ...chosen, ...subagents],
    lookedIn: [path.join(projects, '*', 'memory'), ...chosen, path.join(claudeFolder(), 'agent-memory', '*')],
    problems: unreadable(claudeSettingsFile(), cause, 'a memory folder that it names is not listed'),
  };
}

function ofHermes(): Places {
  return {
    candidates: hermesHomes().map((home) => path.join(home, 'memories')),
    lookedIn: hermesBases().flatMap((home) => [
      path.join(home, 'memories'),
      path.join(home, 'profiles', '*', 'memories'),
    ]),
    problems: hermesHomes().flatMap((home) => hermesLimits(home).problems),
  };
}

function ofCodex(): Places {
  const memories = [path.join(codexHome(), 'memories')];
  return { candidates: memories, lookedIn: memories, problems: [] };
}

function ofGemini(): Places {
  const home = geminiHome();
  const { cause } = geminiProjects(home);
  return {
    candidates: [home, ...subfolders(path.join(home, 'tmp')).map((project) => path.join(project, 'memory'))],
    lookedIn: [path.join(home, 'GEMINI.md'), path.join(home, 'tmp', '*', 'memory')],
    problems: unreadable(path.join(home, 'projects.json'), cause, 'Gemini CLI’s projects go by their ids'),
  };
}

function ofOthers(): Places {
  const personas = expanded(process.env.AI_MEMORY_DIR) ?? inUserHome('.ai-memory');
  const agents = unique([inUserHome('agents'), path.resolve('agents')]);
  const isPersona = (name: string): boolean => isVisible(name) && name !== 'shared' && name !== 'active';
  return {
    candidates: [
      personas,
      ...subfolders(personas, isPersona),
      ...agents.flatMap((folder) => subfolders(folder, isVisible)),
    ],
    lookedIn: [personas, ...agents],
    problems: [],
  };
}

function unreadable(file: string, cause: string | undefined, loss: string): string[] {
  return cause === undefined ? [] : [`${file} cannot be read (${cause}), so ${loss}. Mend it.`];
}
