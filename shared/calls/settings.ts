import { z } from 'zod';
import { rootSettingsChangeSchema, type RootSettingsView } from '../settings';
import { root, takes } from './types';

export const settingsCalls = {
  rootSettings: takes(z.object({ root })).returns<RootSettingsView>(),
  changeRootSettings: takes(z.object({ root, change: rootSettingsChangeSchema }))
    .writes()
    .returns<RootSettingsView>(),
  /** Whether "Commit to git" starts ticked for this root. */
  commitsByDefault: takes(z.object({ root })).returns<boolean>(),
  setCommitsByDefault: takes(z.object({ root, commit: z.boolean() }))
    .writes()
    .returns<boolean>(),
};
