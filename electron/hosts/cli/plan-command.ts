import { type Command, Option } from 'commander';
import type { ScanStep } from '@shared/api';
import { NO_DECISIONS } from '@shared/decisions';
import { WinnowError } from '@shared/errors';
import { type PlanOptions, planOptionsSchema } from '@shared/options';
import { ANALYSIS_LEVELS, type AnalysisLevel, LAYOUT_NAMES, type LayoutName, STAGES } from '@shared/plan';
import type { Planner } from '../../engine/plan/planner';
import { withBasis, writePlanFile } from '../../services/review/plan-file';
import { scan } from '../../services/scan/scan';
import { openWorkspace } from '../../services/workspace/workspace';
import { existingFolder, instant, isWithin } from './arguments';
import { type CommandContext, print } from './context';
import { planSummary } from './plan-summary';

export interface PlanFlags extends PlanOptions {
  json?: boolean;
  out?: string;
  now?: Date;
  layout?: LayoutName;
  analysis?: AnalysisLevel;
  project?: string;
}

const STEP_NAMES: Record<ScanStep, string> = {
  read: 'Reading',
  parse: 'Parsing',
  judge: 'Comparing',
  plan: 'Planning',
};

export function addPlanCommand(program: Command, context: CommandContext): void {
  const command = program.command('plan').description('audit a root and propose its maintenance; writes nothing in it');
  withPlanOptions(command).action((folder: string, flags: PlanFlags) => showPlan(context, folder, flags, scan));
}

export function withPlanOptions(command: Command): Command {
  return command
    .argument('<root>', "the agent's folder")
    .option('--json', 'print the plan as JSON')
    .option('--out <file>', 'save the plan for apply and diff')
    .option('--now <iso>', 'plan as of this time', instant)
    .addOption(new Option('--layout <name>', 'skip detection').choices(LAYOUT_NAMES))
    .addOption(new Option('--analysis <level>', 'how statements are compared').choices(ANALYSIS_LEVELS))
    .option('--project <dir>', 'the repository to check the memory against', existingFolder)
    .addOption(new Option('--only <stage>', 'run one stage of a tiered root').choices(STAGES))
    .addOption(new Option('--no-llm', 'has no effect: planning calls no LLM').hideHelp())
    .option('--redact', 'also propose overwriting secrets, except in identity files')
    .option('--save-report', 'also propose saving the report in the root')
    .option('--catch-up', 'also distil older journals that were never consolidated')
    .option('--mark-journals', 'also propose marking finished journals as consolidated')
    .option('--run-note', "also propose a note of this run in today's journal");
}

export async function showPlan(
  context: CommandContext,
  folder: string,
  flags: PlanFlags,
  plan: (...args: Parameters<typeof scan>) => Promise<Planner>,
): Promise<void> {
  const { terminal } = context;
  const { json, out, now = new Date(), layout, analysis, project } = flags;
  const workspace = await openWorkspace(folder, context.environment);
  if (out && isWithin(workspace.root, out)) {
    throw new WinnowError('usage', `${out} is inside the root, where planning never writes. Save the plan elsewhere.`);
  }
  const onStep = (step: ScanStep, detail = ''): void => {
    if (terminal.isInteractive && !json) context.environment.notify(`${STEP_NAMES[step]} ${detail}`.trimEnd() + '…');
  };
  const options = planOptionsSchema.parse(flags);
  const planner = await plan(workspace, { now, layout, analysis, options, project }, { onStep });
  const saved = withBasis(planner.plan(workspace.root, NO_DECISIONS), planner);
  if (out) writePlanFile(out, saved);
  print(context, json, saved, () => planSummary(saved, out));
}
