// Fits the direction in which the embeddings of durable facts lie. It reads the tuning roots alone.
import fs from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { loadInference } from '../electron/adapters/models/local-inference';
import { readCorpus } from '../electron/engine/judgement/claims/readings';
import { meaningsOf } from '../electron/engine/judgement/models/meanings';
import { isAt, labelledRoots } from './lib/labelled-roots';
import { inProject } from './lib/project';
import { fitDirection, type Example } from './lib/regression';
import { runScript } from './lib/script';

const WEIGHTS = inProject('electron/engine/judgement/models/weights.json');
const RIDGE = 1;

await runScript(async () => {
  const inference = await loadInference(process.env.WINNOW_MODELS ?? inProject('.cache/models'));
  const examples: Example<Float32Array>[] = [];
  for (const { corpus, labels } of await labelledRoots('tuning')) {
    for (const { reading, vector } of (await meaningsOf(readCorpus(corpus), inference)).values()) {
      const isIn = (lines: string[] = []): boolean => lines.some((label) => isAt(reading.entry, label));
      if (isIn(labels.durable) || isIn(labels.noise)) examples.push({ input: vector, holds: isIn(labels.durable) });
    }
  }
  const weights = JSON.stringify({ durability: fitDirection(examples, RIDGE) });
  fs.writeFileSync(WEIGHTS, await format(weights, { ...(await resolveConfig(WEIGHTS)), filepath: WEIGHTS }));
  return 0;
});
