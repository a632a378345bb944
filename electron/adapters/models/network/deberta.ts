import { z } from 'zod';
import { Encoder, encoderConfigSchema, type Network } from './encoder';
import type { Value } from './onnx-graph';
import type { Safetensors } from './safetensors';

export const debertaConfigSchema = encoderConfigSchema.extend({ position_buckets: z.number() });

type DebertaConfig = z.infer<typeof debertaConfigSchema>;

/**
 * DeBERTa-v3 as a classifier, giving a probability for each label. Its attention adds two terms to BERT's: the query
 * against the distance between the two tokens, and the key against that distance.
 */
export function debertaClassifier(config: DebertaConfig, weights: Safetensors): Network {
  const graph = new Encoder(config, weights);
  const buckets = graph.input('buckets', 'int32');
  const queryCells = graph.input('queryCells', 'int32');
  const keyCells = graph.input('keyCells', 'int32');
  const table = graph.normalise('deberta.encoder', graph.weight('deberta.encoder.rel_embeddings.weight'));
  const distances = graph.op('Unsqueeze', [table, graph.integers(0)]);

  /** Scores each token against every distance that occurs, then picks the cell for each pair of tokens. */
  const byDistance = (tokens: Value, projection: string, cells: Value, shape: Value): Value => {
    const occurring = graph.op('Gather', [graph.heads(projection, distances), buckets], { axis: 2 });
    const scores = graph.op('Reshape', [graph.dots(tokens, occurring), graph.integers(0, 0, -1)]);
    return graph.op('Reshape', [graph.op('Gather', [scores, cells], { axis: 2 }), shape]);
  };

  const encoded = graph.layers('deberta.encoder', graph.normalise('deberta.embeddings', graph.words), (name, state) => {
    const queries = graph.heads(`${name}.query_proj`, state);
    const keys = graph.heads(`${name}.key_proj`, state);
    const byContent = graph.dots(queries, keys);
    const shape = graph.op('Shape', [byContent]);
    const terms = [
      byContent,
      byDistance(queries, `${name}.key_proj`, queryCells, shape),
      byDistance(keys, `${name}.query_proj`, keyCells, shape),
    ];
    return graph.attend(graph.op('Sum', terms), terms.length, graph.heads(`${name}.value_proj`, state));
  });
  const first = graph.op('Gather', [encoded, graph.integers(0)], { axis: 1 });
  const pooled = graph.op('Gelu', [graph.linear('pooler.dense', first)]);

  return {
    onnx: graph.serialise(graph.op('Softmax', [graph.linear('classifier', pooled)])),
    width: config.hidden_size,
    vocabulary: 'deberta.embeddings.word_embeddings.weight',
    indices: (length) => distanceIndices(config, length),
  };
}

function distanceIndices(config: DebertaConfig, length: number): Record<string, Int32Array> {
  const span = 2 * length - 1;
  const queryCells = new Int32Array(length * length);
  const keyCells = new Int32Array(length * length);
  for (let query = 0; query < length; query++) {
    for (let key = 0; key < length; key++) {
      const column = query - key + length - 1;
      queryCells[query * length + key] = query * span + column;
      keyCells[query * length + key] = key * span + column;
    }
  }
  const buckets = Int32Array.from({ length: span }, (_, column) => bucketOf(config, column - length + 1));
  return { buckets, queryCells, keyCells };
}

/** Near distances have a row each in the table; far ones share rows on a logarithmic scale. */
function bucketOf(
  { position_buckets: centre, max_position_embeddings: longest }: DebertaConfig,
  distance: number,
): number {
  const near = centre / 2;
  if (Math.abs(distance) <= near) return centre + distance;
  const share = Math.log(Math.abs(distance) / near) / Math.log((longest - 1) / near);
  return centre + Math.sign(distance) * (near + Math.ceil(share * (near - 1)));
}
