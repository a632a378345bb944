import { type Command, InvalidArgumentError, Option } from 'commander';
import { CYCLE_TYPES, type CycleType, seedSchema } from '@shared/dream';
import { dream } from '../../services/graph/dream';
import { type CommandContext, EXIT } from './context';
import { type PlanFlags, showPlan, withPlanOptions } from './plan-command';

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
  withPlanOptions(command).action((folder: string, flags: Flags) =>
    showPlan(context, folder, flags, async (workspace, request, hooks) => {
      const { cycle: cycleType, seed, saveArtifacts } = flags;
      const { planner, cycle } = await dream(workspace, { ...request, cycleType, seed, saveArtifacts }, hooks);
      if (cycle.error) {
        context.environment.notify(`${cycle.error} The plan holds what the other phases found.`);
        context.exitCode = EXIT.failed;
      }
      return planner;
    }),
  );
}

function wholeNumber(value: string): number {
  if (/^\d+$/.test(value) && seedSchema.safeParse(Number(value)).success) return Number(value);
  throw new InvalidArgumentError('Give a whole number from 0 to 4294967295.');
}
