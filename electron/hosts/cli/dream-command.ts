import { type Command, InvalidArgumentError, Option } from 'commander';
import { CYCLE_TYPES, type CycleType, seedSchema } from '@shared/dream';
import { type CommandContext, EXIT } from './context';
import { type PlanFlags, planRequestOf, showPlan, showSteps, withPlanOptions } from './plan-command';

interface Flags extends PlanFlags {
  cycle: CycleType;
  seed?: number;
  saveArtifacts?: boolean;
}

export function addDreamCommand(program: Command, context: CommandContext): void {
  const command = program
    .command('dream')
    .description('run a dream cycle and propose what it finds; writes nothing in the root')
    .addOption(new Option('--cycle <type>', 'which phases run').choices(CYCLE_TYPES).default('full'))
    .option('--seed <n>', 'what free association starts from; by default it changes daily', wholeNumber)
    .option('--save-artifacts', 'also propose saving summaries and syntheses in the root');
  withPlanOptions(command).action(async (root: string, flags: Flags) => {
    const { cycle: cycleType, seed, saveArtifacts } = flags;
    showSteps(context, flags);
    const { plan, failure } = await context.api.makeDreamPlan({
      ...planRequestOf(root, flags),
      cycleType,
      seed,
      saveArtifacts,
    });
    if (failure) {
      context.notify(`${failure} The plan holds what the other phases found.`);
      context.exitCode = EXIT.failed;
    }
    showPlan(context, plan, flags);
  });
}

function wholeNumber(value: string): number {
  if (/^\d+$/.test(value) && seedSchema.safeParse(Number(value)).success) return Number(value);
  throw new InvalidArgumentError('Give a whole number from 0 to 4294967295.');
}
