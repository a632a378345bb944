import type { Command } from 'commander';
import { bySteps } from '@shared/remembered';
import { type CommandContext, print } from './context';

export function addRememberedCommand(program: Command, context: CommandContext): void {
  program
    .command('remembered')
    .description("list a root's pins, rejections and answers, or take one back")
    .argument('<root>', "the agent's folder")
    .option('--forget <key>', 'take this one back, and list the rest')
    .option('--json', 'print the list as JSON')
    .action(async (folder: string, options: { forget?: string; json?: boolean }) => {
      const { api } = context;
      const root = await api.locateRoot({ root: folder });
      if (options.forget !== undefined) await api.forget({ root, key: options.forget });
      const remembered = await api.remembered({ root });
      const lines = bySteps(remembered)
        .flatMap((step) => [step, ...step.members])
        .map(({ key, text }) => `${key}  ${text}\n`)
        .join('');
      print(context, options.json, remembered, () => lines || `Nothing is remembered for ${root}.\n`);
    });
}
