import { type Command, Option } from 'commander';
import { WinnowError } from '@shared/errors';
import { outdatedWarning } from '@shared/runs';
import { count } from '@shared/wording';
import { applyPatchEnvelope, unifiedDiff } from '../../engine/plan/patch-formats';
import { unwritten } from '../../services/write/apply';
import { type Choices, replanSaved } from '../../services/review/choices';
import { applyAndLog } from '../../services/graph/dream';
import { guardedFiles } from '../../services/write/guard';
import { handOver, remainderOf, rewritesOf } from '../../services/write/hand-over';
import { readPlanFile } from '../../services/review/plan-file';
import { outdatedAmong } from '../../services/write/trust';
import { openWorkspace } from '../../services/workspace/workspace';
import { list, resolutions, wordings } from './arguments';
import { colourPatch } from './colour';
import { type CommandContext, EXIT, finishRun } from './context';
import { inert } from './terminal';

export function addApplyCommands(program: Command, context: CommandContext): void {
  withChoices(program.command('apply'))
    .description('write what you approve of a saved plan')
    .option('--commit', 'commit the changed files to git')
    .option('--json', 'print the result as JSON')
    .action(async (file: string, flags: Partial<Choices> & { commit?: boolean; direct?: boolean; json?: boolean }) => {
      const choices = choicesIn(flags);
      const saved = readPlanFile(file);
      const workspace = await openWorkspace(saved.root, context.environment);
      finishRun(
        context,
        await applyAndLog(workspace, () => replanSaved(workspace, saved, choices), flags.commit, flags.direct),
        flags.json,
      );
    });

  withChoices(program.command('diff'))
    .description('print what apply would write, and write nothing')
    .addOption(
      new Option('--format <format>', 'apply-patch is not masked')
        .choices(['unified', 'apply-patch'])
        .default('unified'),
    )
    .option('--reveal', 'show secrets')
    .action(async (file: string, flags: Partial<Choices> & { format: string; reveal?: boolean }) => {
      const { terminal, environment } = context;
      const choices = choicesIn(flags);
      const saved = readPlanFile(file);
      const workspace = await openWorkspace(saved.root, environment);
      const replanned = await replanSaved(workspace, saved, choices);
      const settlement = replanned.planner.settle(replanned.decisions);
      const { changes } = settlement;
      const mask = flags.reveal ? (text: string): string => text : replanned.planner.audit.mask;
      const patch = flags.format === 'unified' ? unifiedDiff(changes, mask) : applyPatchEnvelope(changes);
      const shown = terminal.showsOutput ? inert(patch.replaceAll('\r\n', '\n')) : patch;
      const rewrites = rewritesOf(changes);
      const outdated = outdatedAmong(workspace, rewrites);
      if (outdated) environment.notify(outdatedWarning(outdated));
      terminal.out(terminal.showsColour ? colourPatch(shown) : shown);
      if (flags.format === 'apply-patch')
        handOver(
          workspace,
          guardedFiles(workspace),
          remainderOf(settlement, replanned.planner.audit.situation.disk),
          rewrites,
        );

      const { held, stale } = unwritten(replanned, settlement);
      if (held.length)
        environment.notify(`${count(held.length, 'approved proposal')} would not be written yet: ${held.join(', ')}`);
      if (stale.length) environment.notify(`Changed on disk since the plan, and left out: ${stale.join(', ')}`);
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
