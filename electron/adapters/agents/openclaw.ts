import fs from 'node:fs';
import path from 'node:path';
import JSON5 from 'json5';
import { z } from 'zod';
import { isTimeZone } from '../../engine/documents/dates';
import { decode } from '../../engine/documents/encoding';
import { causeOf, codeOf } from '../disk/causes';
import { expanded, inUserHome, realFolderOf, subfolders } from './folders';

/** A key of the wrong type costs only itself. */
const agentSchema = z
  .object({
    id: z.string().optional().catch(undefined),
    workspace: z.string().optional().catch(undefined),
    bootstrapMaxChars: z.number().positive().optional().catch(undefined),
    userTimezone: z.string().refine(isTimeZone).optional().catch(undefined),
  })
  .catch({});
type Agent = z.infer<typeof agentSchema>;

const configSchema = z.object({
  agent: agentSchema.optional(),
  agents: z
    .object({
      defaults: agentSchema.optional(),
      list: z.array(agentSchema).optional().catch(undefined),
      entries: z.record(z.string(), agentSchema).optional().catch(undefined),
    })
    .optional(),
});

export interface OpenClawWorkspace extends Pick<Agent, 'bootstrapMaxChars' | 'userTimezone'> {
  folder: string;
}

export interface OpenClaw {
  /** Folders that an installation on this machine uses, or would by default. */
  workspaces: OpenClawWorkspace[];
  lookedIn: string[];
  problems: string[];
}

/** Reads where OpenClaw keeps its workspaces, for the default profile and for named ones. */
export function readOpenClaw(): OpenClaw {
  const { OPENCLAW_STATE_DIR, OPENCLAW_CONFIG_PATH, OPENCLAW_WORKSPACE_DIR } = process.env;
  const main = expanded(OPENCLAW_STATE_DIR) ?? inUserHome('.openclaw');
  const profiles = subfolders(inUserHome(), (name) => /^\.openclaw(?:-|$)/.test(name)).filter((each) => each !== main);
  const problems: string[] = [];
  const mainConfig = expanded(OPENCLAW_CONFIG_PATH) ?? path.join(main, 'openclaw.json');
  const named = expanded(OPENCLAW_WORKSPACE_DIR);
  const workspaces = [
    ...workspacesOf(main, readConfig(mainConfig, problems), named),
    ...profiles.flatMap((state) => workspacesOf(state, readConfig(path.join(state, 'openclaw.json'), problems))),
  ];
  return { workspaces, problems, lookedIn: [mainConfig, path.join(main, 'workspace*'), ...(named ? [named] : [])] };
}

/** Undefined unless an installation uses this root, which is a real path. */
export function openClawWorkspaceAt(root: string): OpenClawWorkspace | undefined {
  return readOpenClaw().workspaces.find(({ folder }) => realFolderOf(folder) === root);
}

/** The files of a root that an installation keeps a trust record of. The record itself is never opened. */
export function vouchedFiles(root: string): string[] {
  return openClawWorkspaceAt(root) ? ['MEMORY.md', 'USER.md'] : [];
}

function workspacesOf(state: string, config: z.infer<typeof configSchema>, named?: string): OpenClawWorkspace[] {
  const defaults = { ...config.agent, ...config.agents?.defaults };
  const entries = Object.entries(config.agents?.entries ?? {}).map(([id, agent]) => ({ ...agent, id }));
  const shared = expanded(defaults.workspace, state);
  const configured = [...(config.agents?.list ?? []), ...entries].flatMap((agent) => {
    const implied = agent.id && (shared ? path.join(shared, agent.id) : path.join(state, `workspace-${agent.id}`));
    const folder = expanded(agent.workspace, state) ?? implied;
    return folder ? [{ ...defaults, ...agent, folder }] : [];
  });
  const usual = [shared, named, ...subfolders(state, (name) => name.startsWith('workspace'))];
  return [...configured, ...usual.flatMap((folder) => (folder ? [{ ...defaults, folder }] : []))];
}

function readConfig(file: string, problems: string[]): z.infer<typeof configSchema> {
  try {
    const decoded = decode(fs.readFileSync(file));
    return configSchema.parse(JSON5.parse('text' in decoded ? decoded.text : ''));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return {};
    const syntax = error instanceof SyntaxError ? error.message : 'its "agents" is not what OpenClaw writes';
    const cause = codeOf(error) ? causeOf(error) : syntax;
    problems.push(`${file} cannot be read (${cause}), so the workspaces that it names are not listed. Mend it.`);
    return {};
  }
}
