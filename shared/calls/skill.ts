import { z } from 'zod';
import { takes, takesLocally } from './types';

export const SKILL_AGENTS = ['claude-code', 'codex', 'openclaw'] as const;
export type SkillAgent = (typeof SKILL_AGENTS)[number];

/** An agent on this machine that can read its own memory for Winnow. */
export interface SkillTarget {
  agent: SkillAgent;
  name: string;
  installed: boolean;
  /** The command line that registers `winnow mcp` with it. */
  connect: string;
}

export const skillCalls = {
  /** Writes nothing. */
  skillTargets: takes(z.object({})).returns<SkillTarget[]>(),
  /** Writes or updates the skill's one file. Rejects with `halted` where the person has changed that file. */
  installSkill: takes(z.object({ agent: z.enum(SKILL_AGENTS) }))
    .writes()
    .returns<SkillTarget>(),
  skillText: takesLocally().returns<string>(),
  skillFile: takesLocally<{ agent: SkillAgent }>().returns<string>(),
};
