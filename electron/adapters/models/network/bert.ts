import { Encoder, type EncoderConfig, type Network } from './encoder';
import type { Safetensors } from './safetensors';

/** BERT as a sentence embedder: the mean of the last layer, scaled to length 1. */
export function bertEmbedder(config: EncoderConfig, weights: Safetensors): Network {
  const graph = new Encoder(config, weights);
  const positions = graph.op('Gather', [
    graph.weight('embeddings.position_embeddings.weight'),
    graph.input('positions', 'int32'),
  ]);
  const segment = graph.op('Gather', [graph.weight('embeddings.token_type_embeddings.weight'), graph.integers(0)]);
  const embedded = graph.normalise('embeddings', graph.op('Add', [graph.op('Add', [graph.words, segment]), positions]));

  const encoded = graph.layers(embedded);
  // ReduceMean would add in an order that depends on the size of the batch.
  const mean = graph.op('GlobalAveragePool', [graph.op('Transpose', [encoded], { perm: [0, 2, 1] })]);

  return {
    onnx: graph.serialise(graph.op('LpNormalization', [mean], { axis: 1 })),
    width: config.hidden_size,
    vocabulary: 'embeddings.word_embeddings.weight',
    indices: (length) => ({ positions: Int32Array.from({ length }, (_, position) => position) }),
  };
}
