import type { Command } from 'commander';
import { WinnowError } from '@shared/errors';
import { parseNumber } from '@shared/numbers';
import type { RootSettingsChange } from '@shared/settings';
import { type CommandContext, print } from './context';

function changeIn(change: string): RootSettingsChange {
  const [key = '', value] = change.split('=');
  const number = value ? parseNumber(value) : null;
  if (key === 'time-zone' && value !== undefined) return { timeZone: value || null };
  if (value !== undefined && number !== undefined) return { thresholds: { [key]: number } };
  throw new WinnowError('usage', `"${change}" is not a setting. Write KEY=NUMBER, or KEY= for the default.`);
}

export function addSettingsCommand(program: Command, context: CommandContext): void {
  program
    .command('settings')
    .description("show or change a root's thresholds and time zone")
    .argument('<root>', "the agent's folder")
    .argument('[changes...]', 'KEY=VALUE, or KEY= for the default')
    .option('--json', 'print the settings as JSON')
    .action(async (folder: string, changes: string[], { json }: { json?: boolean }) => {
      const { api } = context;
      const root = await api.locateRoot({ root: folder });
      for (const change of changes) await api.changeRootSettings({ root, change: changeIn(change) });
      const settings = await api.rootSettings({ root });
      const lines = settings.thresholds.map(
        (each) =>
          `${each.key}=${each.value}  ${each.label} (${each.unit}; default ${each.default})${each.problem ? `  ${each.problem}` : ''}\n`,
      );
      print(
        context,
        json,
        settings,
        () => `${lines.join('')}time-zone=${settings.timeZone ?? ''}  By default the root's own, else this machine's\n`,
      );
    });
}
