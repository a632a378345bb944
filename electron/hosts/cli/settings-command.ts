import type { Command } from 'commander';
import { WinnowError } from '@shared/errors';
import { parseNumber } from '../../engine/documents/fields';
import { followTimeZone } from '../../services/schedule/schedules';
import { changeSettings, settingsOf } from '../../services/settings/settings';
import { openWorkspace } from '../../services/workspace/open';
import { type CommandContext, print } from './context';

export function addSettingsCommand(program: Command, context: CommandContext): void {
  program
    .command('settings')
    .description("show or change a root's thresholds and time zone")
    .argument('<root>', "the agent's folder")
    .argument('[changes...]', 'KEY=VALUE, or KEY= for the default')
    .option('--json', 'print the settings as JSON')
    .action(async (folder: string, changes: string[], { json }: { json?: boolean }) => {
      const workspace = await openWorkspace(folder, context.environment);
      for (const change of changes) {
        const [key = '', value] = change.split('=');
        const number = value ? parseNumber(value) : null;
        if (key === 'time-zone' && value !== undefined) changeSettings(workspace, { timeZone: value || null });
        else if (value !== undefined && number !== undefined)
          changeSettings(workspace, { thresholds: { [key]: number } });
        else throw new WinnowError('usage', `"${change}" is not a setting. Write KEY=NUMBER, or KEY= for the default.`);
      }
      if (changes.includes('time-zone=')) followTimeZone(workspace);
      const settings = settingsOf(workspace);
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
