import type { settingsCalls } from '@shared/calls/settings';
import type { Handlers } from '@shared/calls/types';
import { readerWays } from '../../adapters/llm/ways';
import { llmSettings, saveLlmSettings, saveReaderCommand } from '../reading/llm';
import { testReader } from '../reading/reader';
import { followTimeZone } from '../schedule/schedules';
import { changeSettings, settingsOf } from './settings';
import { openWorkspace } from '../workspace/workspace';
import type { Host } from '../host';

export function settingsHandlers({ environment, emit }: Host): Handlers<typeof settingsCalls> {
  const { home } = environment;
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
    llmStatus: () => Promise.resolve(llmSettings(home)),
    saveLlm: ({ settings }) => Promise.resolve(saveLlmSettings(home, settings)),
    saveReaderCommand: ({ command }) => Promise.resolve(saveReaderCommand(home, command)),
    readerWays: () => Promise.resolve(readerWays()),
    testLlm: () => testReader(environment),
  };
}
