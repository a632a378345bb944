import type { Command } from 'commander';
import { describeNoRoots } from './chosen-roots';
import { type CommandContext, print } from './context';

export function addRootsCommand(program: Command, context: CommandContext): void {
  program
    .command('roots')
    .description('list the roots found on this machine')
    .option('--json', 'print the roots as JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const { roots, lookedIn, problems } = await context.api.discoverRoots({});
      for (const problem of problems) context.notify(problem);
      const found = roots.map(({ layout, root }) => `${layout.padEnd(12)} ${root}\n`).join('');
      print(context, json, roots, () => found || describeNoRoots(lookedIn));
    });
}
