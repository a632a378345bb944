import path from 'node:path';
import type { Backlog } from '@shared/models';
import { lazy } from '../../../engine/collections';
import { fingerprint } from '../../../engine/fingerprint';
import type { Inference } from '../../../engine/judgement/models/inference';
import { EMBEDDER } from '../catalogue';
import { keyOf, RowStore } from './row-store';

/** Raise it when the segments' layout changes, or what a model answers for a text. */
const FORMAT = 1;
/** How many inputs are computed between saves, so that a cancelled scan keeps its work. */
const INPUTS_PER_SAVE = 256;

/** Asks `inference` only for what is not yet in `folder`, which holds hashes and numbers but no text. */
export function cachedInference(
  inference: Inference,
  folder: string,
  onBacklog?: (backlog: Backlog) => void,
): Inference {
  const name = `v${FORMAT}-${fingerprint(EMBEDDER.name, EMBEDDER.revision)}`;
  const vectors = lazy(() => new RowStore(path.join(folder, name)));
  return {
    embed: (texts, signal) =>
      rowsFor(texts, vectors(), (missing, done, total) => {
        onBacklog?.({ done, total });
        return inference.embed(missing, signal);
      }),
  };
}

async function rowsFor(
  inputs: string[],
  store: RowStore,
  compute: (missing: string[], done: number, total: number) => Promise<Float32Array[]>,
): Promise<Float32Array[]> {
  const wanted = inputs.map((input) => {
    const content = JSON.stringify(input);
    return { input, key: keyOf(content), length: content.length };
  });
  const missing = new Map(wanted.filter(({ key }) => !store.get(key)).map((item) => [item.key, item]));
  // Inputs of like length make full batches.
  const queue = [...missing.values()].sort((a, b) => a.length - b.length);
  for (let start = 0; start < queue.length; start += INPUTS_PER_SAVE) {
    const items = queue.slice(start, start + INPUTS_PER_SAVE);
    const rows = await compute(
      items.map(({ input }) => input),
      start,
      queue.length,
    );
    store.add(items.map(({ key }, index) => [key, answered(rows[index])]));
  }
  return wanted.map(({ key }) => answered(store.get(key)));
}

function answered(row: Float32Array | undefined): Float32Array {
  if (!row) throw new Error('The models left an input unanswered.');
  return row;
}
