import { type Command, Option } from 'commander';
import { type Choices, PATCH_FORMATS, type PatchFormat } from '@shared/calls/plans';
import { WinnowError } from '@shared/errors';
import { outdatedWarning } from '@shared/runs';
import { count } from '@shared/wording';
import { list, resolutions, wordings } from './arguments';
import { colourPatch } from './colour';
import { type CommandContext, EXIT, finishRun } from './context';
import { inert } from './terminal';

export function addApplyCommands(program: Command, context: CommandContext): void {
  const { api, terminal, notify } = context;
  withChoices(program.command('apply'))
    .description('write what you approve of a saved plan')
    .option('--commit', 'commit the changed files to git')
    .option('--json', 'print the result as JSON')
    .action(async (file: string, flags: Partial<Choices> & { commit?: boolean; direct?: boolean; json?: boolean }) => {
      const { commit, direct, json } = flags;
      finishRun(context, await api.applySavedPlan({ file, choices: choicesIn(flags), commit, direct }), json);
    });

  withChoices(program.command('diff'))
    .description('print what apply would write, and write nothing')
    .addOption(new Option('--format <format>', 'apply-patch is not masked').choices(PATCH_FORMATS).default('unified'))
    .option('--reveal', 'show secrets')
    .action(async (file: string, flags: Partial<Choices> & { format: PatchFormat; reveal?: boolean }) => {
      const { format, reveal } = flags;
      const { patch, outdated, held, stale } = await api.diffSavedPlan({
        file,
        choices: choicesIn(flags),
        format,
        reveal,
      });
      const shown = terminal.showsOutput ? inert(patch.replaceAll('\r\n', '\n')) : patch;
      if (outdated) notify(outdatedWarning(outdated));
      terminal.out(terminal.showsColour ? colourPatch(shown) : shown);
      if (held.length)
        notify(`${count(held.length, 'approved proposal')} would not be written yet: ${held.join(', ')}`);
      if (stale.length) notify(`Changed on disk since the plan, and left out: ${stale.join(', ')}`);
      if (stale.length) context.exitCode = EXIT.stale;
    });
}

function withChoices(command: Command): Command {
  return command
    .argument('<file>', 'a plan saved with --out')
    .option('--approve <ids>', 'all, safe, or proposal ids', list)
    .option('--reject <ids>', 'proposals not to offer again', list)
    .option('--defer <ids>', 'all, or contradictions to leave open without holding work back', list)
    .option('--resolve <answers>', 'ID=a, ID=b or ID=both', resolutions)
    .option('--wording <answer>', 'ID=TEXT: the line that an answer corrects, as it should read', wordings)
    .option('--instructions <files>', 'instruction files that the answers may correct too', list)
    .option('--direct', "write files that the agent's own software vouches for");
}

function choicesIn({ approve, reject, defer, resolve, wording, instructions }: Partial<Choices>): Choices {
  if (!approve && !reject && !resolve && !wording) {
    throw new WinnowError(
      'usage',
      'Nothing is decided. Say what to write with --approve all, --approve safe or --approve ID,…',
    );
  }
  return {
    approve: approve ?? [],
    reject: reject ?? [],
    defer: defer ?? [],
    resolve: resolve ?? {},
    wording,
    instructions,
  };
}
