import { type Command, Option } from 'commander';
import { SKILL_AGENTS, type SkillAgent } from '@shared/calls/skill';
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
    .action(async ({ install }: { install?: SkillAgent }) => {
      const { api } = context;
      if (!install) {
        context.terminal.out(await api.skillText({}));
        return;
      }
      const target = await api.installSkill({ agent: install });
      const lines = [
        `The skill is in ${await api.skillFile({ agent: install })}.`,
        `Give ${target.name} Winnow's tools, once:`,
        `  ${target.connect}`,
        'Then tell it: "Tidy your memory with Winnow".',
      ];
      print(context, false, target, () => `${lines.join('\n')}\n`);
    });
}
