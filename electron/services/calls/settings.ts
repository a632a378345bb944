import type { settingsCalls } from '@shared/calls/settings';
import type { Handlers } from '@shared/calls/types';
import type { Host } from './host';

export function settingsHandlers(_host: Host): Handlers<typeof settingsCalls> {
  return {};
}
