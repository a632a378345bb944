import os from 'node:os';
import path from 'node:path';

export interface ModelFile {
  name: string;
  bytes: number;
  sha256: string;
}

export interface Model {
  /** Its repository on the hub, as `owner/name`. */
  name: string;
  revision: string;
  purpose: string;
  files: ModelFile[];
}

export const EMBEDDER: Model = {
  name: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  purpose: 'Finds statements that mean the same, in 50 languages',
  files: [
    { name: 'config.json', bytes: 645, sha256: '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e' },
    {
      name: 'tokenizer.json',
      bytes: 9_081_518,
      sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
    },
    {
      name: 'model.safetensors',
      bytes: 470_641_600,
      sha256: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
    },
  ],
};

export const MODELS = [EMBEDDER];

export function bytesOf(files: ModelFile[]): number {
  return files.reduce((sum, file) => sum + file.bytes, 0);
}

/** A model's own folder is named as a clone of its repository would be. */
export function folderOf(modelsFolder: string, model: Model): string {
  return path.join(modelsFolder, path.posix.basename(model.name));
}

export function urlOf(model: Model, file: ModelFile, env: NodeJS.ProcessEnv = process.env): string {
  const hub = env.HF_ENDPOINT?.replace(/\/+$/, '') ?? '';
  return `${hub || 'https://huggingface.co'}/${model.name}/resolve/${model.revision}/${file.name}`;
}

/** Where the models are kept: `WINNOW_MODELS`, else the platform's usual place for caches. */
export function defaultModelsFolder(env: NodeJS.ProcessEnv = process.env): string {
  if (env.WINNOW_MODELS) return path.resolve(env.WINNOW_MODELS);
  if (process.platform === 'darwin') return path.join(os.homedir(), 'Library', 'Caches', 'Winnow', 'models');
  if (process.platform === 'win32')
    return path.join(env.LOCALAPPDATA ?? path.join(os.homedir(), 'AppData', 'Local'), 'Winnow', 'models');
  return path.join(env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'winnow', 'models');
}
