import type { Command } from 'commander';
import type { RunSummary } from '@shared/runs';
import { summarise } from '../../services/history';
import { undo } from '../../services/undo';
import { openWorkspace } from '../../services/workspace';
import { list } from './arguments';
import { type CommandContext, finishRun, print } from './context';

export function addHistoryCommands(program: Command, context: CommandContext): void {
  program
    .command('undo')
    .description('take a run back, keeping what was written since')
    .argument('<root>', "the agent's folder")
    .argument('[run]', 'by default, the latest run not yet undone')
    .option('--only <ids>', 'single changes of the run', list)
    .option('--direct', "write files that the agent's own software vouches for")
    .option('--json', 'print the result as JSON')
    .action(async (folder: string, run: string | undefined, { only, json }: { only?: string[]; json?: boolean }) => {
      finishRun(context, await undo(await openWorkspace(folder, context.environment), { run, only }), json);
    });

  program
    .command('history')
    .description("list a root's runs, newest first")
    .argument('<root>', "the agent's folder")
    .option('--json', 'print the runs as JSON')
    .action(async (folder: string, { json }: { json?: boolean }) => {
      const { root, state } = await openWorkspace(folder, context.environment);
      const runs = summarise(state.runs());
      print(context, json, runs, () => runs.map(runLines).join('\n') || `${root} has had no runs.\n`);
    });
}

function runLines({ run, at, title, undone, commit, changes }: RunSummary): string {
  const mark = (isUndone: boolean): string => (isUndone ? '  (undone)' : '');
  const heading = `${run}  ${at.slice(11, 16)} UTC  ${title}${commit ? `  commit ${commit.slice(0, 8)}` : ''}${mark(undone)}\n`;
  return (
    heading + changes.map((change) => `  ${change.id}  ${change.title}${mark(change.undone && !undone)}\n`).join('')
  );
}
