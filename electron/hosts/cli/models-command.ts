import type { Command } from 'commander';
import type { ModelsStatus } from '@shared/models';
import { type CommandContext, print } from './context';

const HEADLINES: Record<ModelsStatus['state'], (folder: string) => string> = {
  ready: (folder) => `The models are installed in ${folder}.`,
  missing: (folder) => `No models are installed in ${folder}. "winnow models install" downloads them.`,
  installing: (folder) => `The models are being installed in ${folder}.`,
  damaged: (folder) => `The models in ${folder} are damaged.`,
  unsupported: () => 'The models cannot run here.',
};

export function addModelsCommand(program: Command, context: CommandContext): void {
  const models = program
    .command('models')
    .description('manage the local models, which find more than the built-in analysis');
  const show = (status: ModelsStatus, json?: boolean): void => print(context, json, status, () => describe(status));

  models
    .command('install')
    .description('download the models, or mend them; an interrupted download is resumed')
    .option('--from <dir>', 'copy them from this folder instead')
    .option('--json', 'print the status as JSON')
    .action(async ({ from, json }: { from?: string; json?: boolean }) => {
      const { isInteractive, err } = context.terminal;
      context.onEvent = (event) => {
        if (event.type === 'models-progress' && isInteractive && !json)
          err(`Installing: ${megabytes(event.done)} of ${megabytes(event.total)}\r`);
      };
      const status = await context.api.installModels({ from }).finally(() => {
        if (isInteractive && !json) err('\n');
      });
      show(status, json);
    });

  models
    .command('status')
    .description('say whether the models are installed, and where')
    .option('--json', 'print the status as JSON')
    .action(async ({ json }: { json?: boolean }) => show(await context.api.modelsStatus({}), json));
}

function describe({ state, folder, models, problem }: ModelsStatus): string {
  const list = models.map(({ name, purpose, bytes }) => `  ${name} (${megabytes(bytes)})\n    ${purpose}\n`).join('');
  return `${HEADLINES[state](folder)}\n${problem ? `${problem}\n` : ''}\n${list}`;
}

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}
