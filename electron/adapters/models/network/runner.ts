import { groupBy } from '../../../engine/collections';
import type { Network } from './encoder';
import { OUTPUT } from './onnx-graph';
import type { Safetensors } from './safetensors';

/** Small, because Electron's allocator aborts on large requests, and larger batches are no faster. */
const BATCH_TOKENS = 512;

/** Gives the network's output for each sequence of token ids. */
export type Runner = (sequences: number[][], signal?: AbortSignal) => Promise<Float32Array[]>;

export async function startRunner(network: Network, weights: Safetensors): Promise<Runner> {
  const { InferenceSession, Tensor } = await import('onnxruntime-node');
  const { onnx, width, vocabulary, indices } = network;
  const session = await InferenceSession.create(onnx, {
    logSeverityLevel: 3,
    // Threads that spin while they wait would take the cores from the rest of the machine.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  });

  async function runBatch(batch: number[][], length: number): Promise<Float32Array> {
    const words = new Tensor(weights.rows(vocabulary, batch.flat()), [batch.length, length, width]);
    const others = Object.entries(indices(length)).map(([name, data]) => [name, new Tensor(data)] as const);
    const outputs = await session.run({ words, ...Object.fromEntries(others) });
    return outputs[OUTPUT]?.data as Float32Array;
  }

  return async (sequences, signal) => {
    const results = new Array<Float32Array>(sequences.length);
    // Only texts of one length share a batch, so a text's result never depends on its company.
    for (const [length, group] of groupBy(sequences.entries(), ([, ids]) => ids.length)) {
      const size = Math.ceil(BATCH_TOKENS / length);
      for (let start = 0; start < group.length; start += size) {
        signal?.throwIfAborted();
        const batch = group.slice(start, start + size);
        const output = await runBatch(
          batch.map(([, ids]) => ids),
          length,
        );
        const step = output.length / batch.length;
        for (const [row, [place]] of batch.entries()) results[place] = output.slice(row * step, (row + 1) * step);
      }
    }
    return results;
  };
}
