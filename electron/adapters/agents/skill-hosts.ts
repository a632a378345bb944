import path from 'node:path';
import type { SkillAgent } from '@shared/calls/skill';
import { codexHome } from './codex';
import { claudeFolder, inUserHome } from './folders';
import { openClawState } from './openclaw';

/** Where an agent looks for its user's skills, and how it is told of an MCP server. */
export interface SkillHost {
  name: string;
  /** It is there once the agent has run on this machine. */
  folder: string;
  skills: string;
  /** The words of the command that registers `winnow mcp`. `env` holds its `--env` flags. */
  connect(env: string[]): string[];
}

export function skillHostOf(agent: SkillAgent): SkillHost {
  switch (agent) {
    case 'claude-code':
      return {
        name: 'Claude Code',
        folder: claudeFolder(),
        skills: path.join(claudeFolder(), 'skills'),
        connect: (env) => ['claude mcp add --scope user winnow', ...env, '-- winnow mcp'],
      };
    case 'codex':
      return {
        name: 'Codex',
        folder: codexHome(),
        skills: inUserHome('.agents', 'skills'),
        connect: (env) => ['codex mcp add winnow', ...env, '-- winnow mcp'],
      };
    case 'openclaw':
      return {
        name: 'OpenClaw',
        folder: openClawState(),
        skills: path.join(openClawState(), 'skills'),
        connect: (env) => ['openclaw mcp add winnow', ...env, '--command winnow --arg mcp'],
      };
  }
}
