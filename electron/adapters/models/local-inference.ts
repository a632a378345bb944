import fs from 'node:fs/promises';
import path from 'node:path';
import { lazy } from '../../engine/collections';
import type { Inference } from '../../engine/judgement/models/inference';
import { CLASSIFIER, EMBEDDER, folderOf, MODELS } from './catalogue';
import { verifyModels } from './integrity';
import { bertEmbedder } from './network/bert';
import { debertaClassifier, debertaConfigSchema } from './network/deberta';
import { encoderConfigSchema, type Network } from './network/encoder';
import { startRunner } from './network/runner';
import { Safetensors } from './network/safetensors';
import { tokeniser } from './network/tokens';

/** With its two markers, the 128 tokens that the embedder was trained on. */
const TOKENS_PER_TEXT = 126;

type LoadedModel = (inputs: string[][], signal?: AbortSignal) => Promise<Float32Array[]>;

/** The models in `folder`, run in this process. Each is loaded when it is first needed. */
export async function loadInference(folder: string): Promise<Inference> {
  await verifyModels(folder, MODELS);
  const embedder = lazy(() =>
    load(folderOf(folder, EMBEDDER), (config, weights) => bertEmbedder(encoderConfigSchema.parse(config), weights)),
  );
  const classifier = lazy(() =>
    load(folderOf(folder, CLASSIFIER), (config, weights) =>
      debertaClassifier(debertaConfigSchema.parse(config), weights),
    ),
  );
  return {
    embed: async (texts, signal) =>
      (await embedder())(
        texts.map((text) => [text]),
        signal,
      ),
    async classify(pairs, signal) {
      const rows = await (await classifier())(pairs, signal);
      return rows.map(([contradiction = 0, entailment = 0, neutral = 0]) => ({ entailment, neutral, contradiction }));
    },
  };
}

async function load(folder: string, build: (config: object, weights: Safetensors) => Network): Promise<LoadedModel> {
  const readJson = async (name: string): Promise<object> =>
    JSON.parse(await fs.readFile(path.join(folder, name), 'utf8')) as object;
  const weights = new Safetensors(path.join(folder, 'model.safetensors'));
  const run = await startRunner(build(await readJson('config.json'), weights), weights);
  const tokenise = tokeniser(await readJson('tokenizer.json'), TOKENS_PER_TEXT);
  return (inputs, signal) =>
    run(
      inputs.map((texts) => tokenise(...texts)),
      signal,
    );
}
