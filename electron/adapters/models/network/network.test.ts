import { describe, expect, it } from 'vitest';
import { Scratch } from '../../../testing/scratch';
import { runtimeProblem } from '../support';
import { bertEmbedder } from './bert';
import { startRunner } from './runner';
import { Safetensors } from './safetensors';

const WIDTH = 8;
const CONFIG = {
  hidden_size: WIDTH,
  num_attention_heads: 2,
  num_hidden_layers: 1,
  layer_norm_eps: 1e-7,
  max_position_embeddings: 16,
  position_buckets: 8,
};

type Shapes = Record<string, number[]>;

const linear = (name: string, rows = WIDTH, columns = WIDTH): Shapes => ({
  [`${name}.weight`]: [rows, columns],
  [`${name}.bias`]: [rows],
});
const norm = (name: string): Shapes => ({ [`${name}.LayerNorm.weight`]: [WIDTH], [`${name}.LayerNorm.bias`]: [WIDTH] });

function encoderShapes(prefix: string, suffix: string): Shapes {
  const layer = `${prefix}encoder.layer.0`;
  return {
    [`${prefix}embeddings.word_embeddings.weight`]: [10, WIDTH],
    ...norm(`${prefix}embeddings`),
    ...linear(`${layer}.attention.self.query${suffix}`),
    ...linear(`${layer}.attention.self.key${suffix}`),
    ...linear(`${layer}.attention.self.value${suffix}`),
    ...linear(`${layer}.attention.output.dense`),
    ...norm(`${layer}.attention.output`),
    ...linear(`${layer}.intermediate.dense`, 12),
    ...linear(`${layer}.output.dense`, WIDTH, 12),
    ...norm(`${layer}.output`),
  };
}

/** Each tensor is a sine wave that starts at the length of its name, which is easy to repeat elsewhere. */
function weightsOf(shapes: Shapes): Safetensors {
  const header: Record<string, object> = {};
  const values: number[] = [];
  for (const [name, shape] of Object.entries(shapes)) {
    const start = values.length;
    const length = shape.reduce((a, b) => a * b);
    values.push(...Array.from({ length }, (_, index) => Math.sin(name.length + index * index)));
    header[name] = { dtype: 'F32', shape, data_offsets: [start * 4, values.length * 4] };
  }
  const json = Buffer.from(JSON.stringify(header));
  const parts = [BigUint64Array.of(BigInt(json.length)), Float32Array.from(values)].map(({ buffer }) =>
    Buffer.from(buffer),
  );
  return new Safetensors(new Scratch({ weights: Buffer.concat([parts[0]!, json, parts[1]!]) }).path('weights'));
}

/** Long enough for distances that share a bucket. */
const LONG = [1, 4, 2, 8, 5, 7, 3, 9, 6, 0, 2, 2];
const close = (values: number[]) => values.map((value): unknown => expect.closeTo(value, 4));

// The expected figures are what Python's transformers computes from the same weights.
describe.skipIf(runtimeProblem())('networks built from weights', () => {
  it('embeds as BERT does, whatever else is in the batch', async () => {
    const weights = weightsOf({
      ...encoderShapes('', ''),
      'embeddings.position_embeddings.weight': [16, WIDTH],
      'embeddings.token_type_embeddings.weight': [2, WIDTH],
    });
    const run = await startRunner(bertEmbedder(CONFIG, weights), weights);
    const [alone] = await run([LONG]);
    expect([...alone!]).toEqual(
      close([-0.356194, 0.228468, -0.46009, 0.707883, -0.043042, -0.061575, -0.073145, -0.311695]),
    );
    expect((await run([[1, 2], [...LONG].reverse(), LONG]))[2]).toEqual(alone);
    await expect(run([LONG], AbortSignal.abort())).rejects.toThrow('aborted');
  });
});

it('names a tensor that is missing', () => {
  expect(() => bertEmbedder(CONFIG, weightsOf(norm('embeddings')))).toThrow(
    /weights has no float32 tensor called embeddings\.position/,
  );
});
