import { WinnowError } from '@shared/errors';
import type { RootSettingsChange, RootSettingsView } from '@shared/settings';
import { configuredFor } from '../../adapters/agents/installation';
import { defaultOf, type Threshold } from '../../engine/contract/limits';
import { isTimeZone } from '../../engine/documents/dates';
import { layoutOf } from '../workspace/detect';
import type { Workspace } from '../workspace/workspace';

/** By a threshold's unit. Whatever else is counted starts at 1: a limit of none would empty the memory. */
const RANGES: Record<string, [least: number, most: number]> = {
  confidence: [0, 1],
  '% of their words': [1, 100],
  days: [0, 36_500],
  points: [0, 100],
};

function problemWith({ unit }: Threshold, value: number): string | undefined {
  const [least, most] = RANGES[unit] ?? [1, Infinity];
  if (value >= least && value <= most) return undefined;
  return `Give a number from ${least} ${most === Infinity ? 'up' : `to ${most}`}.`;
}

export function settingsOf({ root, state }: Workspace): RootSettingsView {
  const { thresholds, timeZone = null } = state.settings();
  const layout = layoutOf(root);
  const configured = configuredFor(root, layout.name);
  return {
    timeZone,
    thresholds: layout.thresholds.map((each) => {
      const { key, label, unit } = each;
      const usual = defaultOf(each, configured);
      const value = thresholds[key] ?? usual;
      const problem = problemWith(each, value);
      return {
        key,
        label,
        unit,
        default: usual,
        value,
        ...(problem && { problem: `This is out of range. ${problem}` }),
      };
    }),
  };
}

export function changeSettings({ root, state }: Workspace, change: RootSettingsChange): void {
  const settings = state.settings();
  const known = layoutOf(root).thresholds;
  const thresholds = new Map(Object.entries(settings.thresholds));
  for (const [key, value] of Object.entries(change.thresholds ?? {})) {
    const threshold = known.find((each) => each.key === key);
    if (!threshold)
      throw new WinnowError(
        'usage',
        `${root} has no setting "${key}". It has: ${known.map((each) => each.key).join(', ')}.`,
      );
    const problem = value !== null && problemWith(threshold, value);
    if (problem) throw new WinnowError('usage', `“${threshold.label}” (${key}) cannot be ${value}. ${problem}`);
    if (value === null) thresholds.delete(key);
    else thresholds.set(key, value);
  }
  if (change.timeZone && !isTimeZone(change.timeZone)) {
    throw new WinnowError('usage', `"${change.timeZone}" is not a time zone. Give a name such as Europe/Lisbon.`);
  }
  const timeZone = change.timeZone === undefined ? settings.timeZone : (change.timeZone ?? undefined);
  state.saveSettings({ ...settings, thresholds: Object.fromEntries(thresholds), timeZone });
}
