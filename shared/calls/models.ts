import { z } from 'zod';
import type { ModelsStatus } from '../models';
import { takes } from './types';

export const modelCalls = {
  modelsStatus: takes(z.object({})).returns<ModelsStatus>(),
  /** Downloads the models, or copies them from a folder, with `models-progress` events. */
  installModels: takes(z.object({ from: z.string().optional() })).returns<ModelsStatus>(),
  cancelInstall: takes(z.object({})).returns<null>(),
};
