import { type Command, Option } from 'commander';
import { SKILL_AGENTS, type SkillAgent } from '@shared/calls/skill';
import { installSkill, skillFileOf, skillText } from '../../services/agent/skill';
import { type CommandContext, print } from './context';

const EXAMPLES = `
Examples:
  winnow skill
  winnow skill --install claude-code`;

export function addSkillCommand(program: Command, context: CommandContext): void {
  program
    .command('skill')
    .description('print or install the skill with which an agent reads its own memory for Winnow')
    .addOption(new Option('--install <agent>', "write it to that agent's folder of skills").choices(SKILL_AGENTS))
    .addHelpText('after', EXAMPLES)
    .action(({ install }: { install?: SkillAgent }) => {
      if (!install) {
        context.terminal.out(skillText());
        return;
      }
      const target = installSkill(install);
      const lines = [
        `The skill is in ${skillFileOf(install)}.`,
        `Give ${target.name} Winnow's tools, once:`,
        `  ${target.connect}`,
        'Then tell it: "Tidy your memory with Winnow".',
      ];
      print(context, false, target, () => `${lines.join('\n')}\n`);
    });
}
