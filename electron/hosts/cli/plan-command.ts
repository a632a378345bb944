import { type Command, Option } from 'commander';
import type { ScanStep } from '@shared/api';
import type { PlanRequest } from '@shared/calls/plans';
import { type PlanOptions, planOptionsSchema } from '@shared/options';
import { ANALYSIS_LEVELS, type AnalysisLevel, LAYOUT_NAMES, type LayoutName, type Plan, STAGES } from '@shared/plan';
import { existingFolder, instant } from './arguments';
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
  withPlanOptions(command).action(async (root: string, flags: PlanFlags) => {
    showSteps(context, flags);
    showPlan(context, await context.api.makePlan(planRequestOf(root, flags)), flags);
  });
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

export function planRequestOf(root: string, flags: PlanFlags): PlanRequest {
  const { out, now, layout, analysis, project } = flags;
  return { root, out, now, layout, analysis, project, options: planOptionsSchema.parse(flags) };
}

export function showSteps(context: CommandContext, { json }: PlanFlags): void {
  if (!context.terminal.isInteractive || json) return;
  context.onEvent = (event) => {
    if (event.type === 'progress') context.notify(`${STEP_NAMES[event.step]} ${event.detail ?? ''}`.trimEnd() + '…');
  };
}

export function showPlan(context: CommandContext, plan: Plan, { json, out }: PlanFlags): void {
  print(context, json, plan, () => planSummary(plan, out));
}
