import type { skillCalls } from '@shared/calls/skill';
import type { Handlers } from '@shared/calls/types';
import { installSkill, skillTargets } from './skill';

export function skillHandlers(): Handlers<typeof skillCalls> {
  return {
    skillTargets: () => Promise.resolve().then(skillTargets),
    installSkill: ({ agent }) => Promise.resolve(agent).then(installSkill),
  };
}
