import fs from 'node:fs/promises';
import path from 'node:path';
import type { Inference } from '../../engine/judgement/models/inference';
import { EMBEDDER, folderOf, MODELS } from './catalogue';
import { verifyModels } from './integrity';
import { bertEmbedder } from './network/bert';
import { encoderConfigSchema } from './network/encoder';
import { startRunner } from './network/runner';
import { Safetensors } from './network/safetensors';
import { tokeniser } from './network/tokens';

/** With its two markers, the 128 tokens that the embedder was trained on. */
const TOKENS_PER_TEXT = 126;

/** The model in `folder`, run in this process. */
export async function loadInference(folder: string): Promise<Inference> {
  await verifyModels(folder, MODELS);
  const fileOf = (name: string): string => path.join(folderOf(folder, EMBEDDER), name);
  const readJson = async (name: string): Promise<object> =>
    JSON.parse(await fs.readFile(fileOf(name), 'utf8')) as object;
  const weights = new Safetensors(fileOf('model.safetensors'));
  const run = await startRunner(
    bertEmbedder(encoderConfigSchema.parse(await readJson('config.json')), weights),
    weights,
  );
  const tokenise = tokeniser(await readJson('tokenizer.json'), TOKENS_PER_TEXT);
  return { embed: (texts, signal) => run(texts.map(tokenise), signal) };
}
