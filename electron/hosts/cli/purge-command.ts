import type { Command } from 'commander';
import { purgeSummary } from '@shared/purge';
import { type CommandContext, print } from './context';

export function addPurgeCommand(program: Command, context: CommandContext): void {
  program
    .command('purge')
    .description("erase secrets that have left the root from Winnow's own history; git history is not touched")
    .argument('<root>', "the agent's folder")
    .option('--dry-run', 'only say what would be erased')
    .option('--json', 'print the result as JSON')
    .action(async (root: string, { dryRun, json }: { dryRun?: boolean; json?: boolean }) => {
      const result = await context.api.purgeSecrets({ root, dryRun });
      print(context, json, result, () => `${purgeSummary(result)}\n`);
    });
}
