import { z } from 'zod';
import { OnnxGraph, type Value } from './onnx-graph';
import type { Safetensors } from './safetensors';

export const encoderConfigSchema = z.object({
  hidden_size: z.number(),
  num_attention_heads: z.number(),
  num_hidden_layers: z.number(),
  layer_norm_eps: z.number(),
  max_position_embeddings: z.number(),
});

export type EncoderConfig = z.infer<typeof encoderConfigSchema>;

/** A model as ONNX. It takes `words`, the embeddings of texts of one length, so nothing is padded or masked. */
export interface Network {
  onnx: Uint8Array;
  width: number;
  /** The tensor that holds an embedding for each token. */
  vocabulary: string;
  /** Its other inputs, which depend only on the length of the texts. */
  indices: (length: number) => Record<string, Int32Array>;
}

/** The layers of a BERT encoder. States are [text, token, width]. */
export class Encoder extends OnnxGraph {
  readonly words = this.input('words', 'float32');
  private readonly headWidth: number;

  constructor(
    private readonly config: EncoderConfig,
    private readonly weights: Safetensors,
  ) {
    super();
    this.headWidth = config.hidden_size / config.num_attention_heads;
  }

  weight(name: string): Value {
    const { shape, bytes } = this.weights.tensor(name);
    return this.constant('float32', shape, bytes);
  }

  private linear(name: string, state: Value): Value {
    const product = this.op('MatMul', [state, this.op('Transpose', [this.weight(`${name}.weight`)])]);
    return this.op('Add', [product, this.weight(`${name}.bias`)]);
  }

  normalise(name: string, state: Value): Value {
    const inputs = [state, this.weight(`${name}.LayerNorm.weight`), this.weight(`${name}.LayerNorm.bias`)];
    return this.op('LayerNormalization', inputs, { epsilon: { float: this.config.layer_norm_eps } });
  }

  /** A projection of the state, as [text, head, token, head width]. */
  private heads(name: string, state: Value): Value {
    const shape = this.integers(0, 0, this.config.num_attention_heads, this.headWidth);
    return this.op('Transpose', [this.op('Reshape', [this.linear(name, state), shape])], { perm: [0, 2, 1, 3] });
  }

  private attention(name: string, state: Value): Value {
    const [queries, keys] = [this.heads(`${name}.query`, state), this.heads(`${name}.key`, state)];
    const scores = this.op('MatMul', [queries, this.op('Transpose', [keys], { perm: [0, 1, 3, 2] })]);
    const values = this.heads(`${name}.value`, state);
    const scale = this.constant('float32', [], Float32Array.of(1 / Math.sqrt(this.headWidth)));
    const mixed = this.op('MatMul', [this.op('Softmax', [this.op('Mul', [scores, scale])]), values]);
    return this.op('Reshape', [this.op('Transpose', [mixed], { perm: [0, 2, 1, 3] }), this.integers(0, 0, -1)]);
  }

  layers(embedded: Value): Value {
    let state = embedded;
    for (let index = 0; index < this.config.num_hidden_layers; index++) {
      const layer = `encoder.layer.${index}`;
      state = this.residual(`${layer}.attention.output`, state, this.attention(`${layer}.attention.self`, state));
      const widened = this.op('Gelu', [this.linear(`${layer}.intermediate.dense`, state)]);
      state = this.residual(`${layer}.output`, state, widened);
    }
    return state;
  }

  private residual(name: string, state: Value, update: Value): Value {
    return this.normalise(name, this.op('Add', [this.linear(`${name}.dense`, update), state]));
  }
}
