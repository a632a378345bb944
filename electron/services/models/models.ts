import path from 'node:path';
import { WinnowError } from '@shared/errors';
import type { Backlog, ModelsStatus } from '@shared/models';
import { cachedInference } from '../../adapters/models/cache/cached-inference';
import { bytesOf, defaultModelsFolder, MODELS } from '../../adapters/models/catalogue';
import { install, type InstallOptions } from '../../adapters/models/install';
import { inspectModels } from '../../adapters/models/integrity';
import { launchInference } from '../../adapters/models/process/launch';
import { RemoteInference } from '../../adapters/models/process/remote-inference';
import { runtimeProblem } from '../../adapters/models/support';
import type { Inference } from '../../engine/judgement/models/inference';

let installations = 0;
/** Every scan shares one inference process. */
const remote = new RemoteInference((listener) => launchInference(defaultModelsFolder(), listener));

/** Cheap: it looks at the files without reading them. */
export function modelsStatus(): ModelsStatus {
  const folder = defaultModelsFolder();
  const models = MODELS.map(({ name, purpose, files }) => ({ name, purpose, bytes: bytesOf(files) }));
  const problem = runtimeProblem();
  if (problem) return { state: 'unsupported', folder, models, problem };
  if (installations > 0) return { state: 'installing', folder, models };
  return { ...inspectModels(folder, MODELS), folder, models };
}

/** Fetches whatever is missing or damaged. */
export async function installModels(options: InstallOptions = {}): Promise<ModelsStatus> {
  const problem = runtimeProblem();
  if (problem) throw new WinnowError('halted', problem);
  installations++;
  try {
    await install(defaultModelsFolder(), MODELS, options);
  } finally {
    installations--;
  }
  return modelsStatus();
}

/** The models, out of process. What they have answered before comes from the cache in `home`. */
export function openInference(home: string, onBacklog?: (backlog: Backlog) => void): Inference {
  return cachedInference(remote, path.join(home, 'inference'), onBacklog);
}
