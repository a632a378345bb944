import fs from 'node:fs';
import path from 'node:path';
import { unique } from '../../engine/collections';
import { expanded, inUserHome, realFolderOf, subfolders } from './folders';
import { type Agent, readConfig } from './openclaw-config';

/** The default profile's state, a named one's, and the state under the name that OpenClaw had before. */
const STATE_FOLDER = /^\.openclaw(?:-|$)|^\.clawdbot$/;

export interface OpenClawWorkspace extends Omit<Agent, 'id' | 'workspace'> {
  folder: string;
  /** The state folder of the installation that uses it. */
  state: string;
}

export interface OpenClaw {
  /** The state folder of each installation. */
  states: string[];
  /** Folders that an installation on this machine uses, or would by default. */
  workspaces: OpenClawWorkspace[];
  lookedIn: string[];
  problems: string[];
}

interface Installation {
  /** What `~` means to it. */
  home: string;
  state: string;
  config: string;
  /** The workspace that a variable names. */
  named?: string;
}

/** The variables that say where the installation is. */
export function openClawVariables(): Record<string, string | undefined> {
  const { OPENCLAW_HOME, OPENCLAW_STATE_DIR, OPENCLAW_CONFIG_PATH, OPENCLAW_WORKSPACE_DIR } = process.env;
  return { OPENCLAW_HOME, OPENCLAW_STATE_DIR, OPENCLAW_CONFIG_PATH, OPENCLAW_WORKSPACE_DIR };
}

function openClawHome(): string {
  return expanded(openClawVariables().OPENCLAW_HOME) ?? inUserHome();
}

/** The default profile's state folder, which may not exist. */
export function openClawState(): string {
  const home = openClawHome();
  return expanded(openClawVariables().OPENCLAW_STATE_DIR, '', home) ?? path.join(home, '.openclaw');
}

/** Reads where OpenClaw keeps its workspaces, for the default profile and for named ones. */
export function readOpenClaw(): OpenClaw {
  const { OPENCLAW_CONFIG_PATH, OPENCLAW_WORKSPACE_DIR } = openClawVariables();
  const home = openClawHome();
  const state = openClawState();
  const config = expanded(OPENCLAW_CONFIG_PATH, '', home) ?? configIn(state);
  const named = expanded(OPENCLAW_WORKSPACE_DIR, '', home);
  // A gateway that was started without the variable keeps to the user's own home.
  const others = unique([home, inUserHome()]).flatMap((each) =>
    subfolders(each, (name) => STATE_FOLDER.test(name))
      .filter((folder) => folder !== state)
      .map((folder): Installation => ({ home: each, state: folder, config: configIn(folder) })),
  );
  const installations = [{ home, state, config, named }, ...others];
  const problems: string[] = [];
  return {
    states: installations.map((each) => each.state),
    workspaces: installations.flatMap((each) => workspacesOf(each, problems)),
    lookedIn: [config, path.join(state, 'workspace*'), ...(named ? [named] : [])],
    problems,
  };
}

/** Undefined unless an installation uses this root, which is a real path. */
export function openClawWorkspaceAt(root: string): OpenClawWorkspace | undefined {
  return readOpenClaw().workspaces.find(({ folder }) => realFolderOf(folder) === root);
}

function configIn(state: string): string {
  const [present, former] = [path.join(state, 'openclaw.json'), path.join(state, 'clawdbot.json')];
  return !fs.existsSync(present) && fs.existsSync(former) ? former : present;
}

function workspacesOf({ home, state, config: file, named }: Installation, problems: string[]): OpenClawWorkspace[] {
  const config = readConfig(file, problems);
  const defaults = { ...config.agent, ...config.agents?.defaults, state };
  const entries = Object.entries(config.agents?.entries ?? {}).map(([id, agent]) => ({ ...agent, id }));
  const shared = expanded(defaults.workspace, state, home);
  const configured = [...(config.agents?.list ?? []), ...entries].flatMap((agent) => {
    const implied = agent.id && (shared ? path.join(shared, agent.id) : path.join(state, `workspace-${agent.id}`));
    const folder = expanded(agent.workspace, state, home) ?? implied;
    return folder ? [{ ...defaults, ...agent, folder }] : [];
  });
  const usual = [shared, named, ...subfolders(state, (name) => name.startsWith('workspace'))];
  return [...configured, ...usual.flatMap((folder) => (folder ? [{ ...defaults, folder }] : []))];
}
