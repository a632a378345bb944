import type { skillCalls } from '@shared/calls/skill';
import type { Handlers } from '@shared/calls/types';
import { installSkill, skillFileOf, skillTargets, skillText } from './skill';

export function skillHandlers(): Handlers<typeof skillCalls> {
  return {
    skillTargets: () => Promise.resolve().then(skillTargets),
    installSkill: ({ agent }) => Promise.resolve(agent).then(installSkill),
    skillText: () => Promise.resolve(skillText()),
    skillFile: ({ agent }) => Promise.resolve(agent).then(skillFileOf),
  };
}
