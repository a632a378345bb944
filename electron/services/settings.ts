import { WinnowError } from '@shared/errors';
import type { RootSettingsChange, RootSettingsView } from '@shared/settings';
import { type OpenClawWorkspace, openClawWorkspaceAt } from '../adapters/agents/openclaw';
import { isTimeZone } from '../engine/documents/dates';
import type { Threshold } from '../engine/rules/types';
import { layoutOf } from './detect';
import type { Workspace } from './workspace';

export function settingsOf({ root, state }: Workspace): RootSettingsView {
  const { thresholds, timeZone = null } = state.settings();
  const installed = openClawWorkspaceAt(root);
  return {
    timeZone,
    thresholds: layoutOf(root).thresholds.map((each) => {
      const { key, label, unit } = each;
      const usual = defaultOf(each, installed);
      return { key, label, unit, default: usual, value: thresholds[key] ?? usual };
    }),
  };
}

export function defaultOf(threshold: Threshold, installed?: OpenClawWorkspace): number {
  return (threshold.configuredAs && installed?.[threshold.configuredAs]) ?? threshold.default;
}

export function changeSettings({ root, state }: Workspace, change: RootSettingsChange): void {
  const settings = state.settings();
  const known = layoutOf(root).thresholds.map(({ key }) => key);
  const thresholds = new Map(Object.entries(settings.thresholds));
  for (const [key, value] of Object.entries(change.thresholds ?? {})) {
    if (!known.includes(key))
      throw new WinnowError('usage', `${root} has no setting "${key}". It has: ${known.join(', ')}.`);
    if (value === null) thresholds.delete(key);
    else if (value >= 0) thresholds.set(key, value);
    else throw new WinnowError('usage', `${key} cannot be ${value}. Give a number from 0 up.`);
  }
  if (change.timeZone && !isTimeZone(change.timeZone)) {
    throw new WinnowError('usage', `"${change.timeZone}" is not a time zone. Give a name such as Europe/Lisbon.`);
  }
  const timeZone = change.timeZone === undefined ? settings.timeZone : (change.timeZone ?? undefined);
  state.saveSettings({ ...settings, thresholds: Object.fromEntries(thresholds), timeZone });
}
