import type { settingsCalls } from '@shared/calls/settings';
import type { Handlers } from '@shared/calls/types';
import { followTimeZone } from '../schedule/schedules';
import { changeSettings, settingsOf } from './settings';
import { openWorkspace } from '../workspace/open';
import type { Host } from '../workspace/host';

export function settingsHandlers({ environment, emit }: Host): Handlers<typeof settingsCalls> {
  return {
    rootSettings: async ({ root }) => settingsOf(await openWorkspace(root, environment)),
    changeRootSettings: async ({ root, change }) => {
      const workspace = await openWorkspace(root, environment);
      changeSettings(workspace, change);
      if (change.timeZone !== undefined) {
        followTimeZone(workspace);
        emit({ type: 'schedules-changed' });
      }
      return settingsOf(workspace);
    },
    commitsByDefault: async ({ root }) => (await openWorkspace(root, environment)).state.settings().commit ?? false,
    setCommitsByDefault: async ({ root, commit }) => {
      const { state } = await openWorkspace(root, environment);
      state.saveSettings({ ...state.settings(), commit });
      return commit;
    },
  };
}
