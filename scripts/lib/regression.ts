import { chanceOf, type Signals, type Weights } from '../../electron/engine/judgement/models/combiner';
import { cosine } from '../../electron/engine/judgement/models/neighbours';

export interface Example<Input> {
  input: Input;
  holds: boolean;
}

const SWEEPS = 300;

/** Logistic regression with a ridge penalty, by Newton's method on one weight at a time. */
export function fitChance(examples: Example<Signals>[], ridge: number): Weights {
  const names = ['bias', ...Object.keys(examples[0]?.input ?? {})];
  const weights: Weights = {};
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const name of names) {
      const penalty = name === 'bias' ? 0 : ridge;
      let [slope, curve] = [penalty * (weights[name] ?? 0), penalty];
      for (const { input, holds } of examples) {
        const value = input[name] ?? 1;
        const chance = value && chanceOf(input, weights);
        slope += (chance - Number(holds)) * value;
        curve += chance * (1 - chance) * value * value;
      }
      weights[name] = (weights[name] ?? 0) - slope / curve;
    }
  }
  return Object.fromEntries(names.map((name) => [name, Number(weights[name]?.toFixed(2))]));
}

/** Ridge regression of vectors of length 1 on +1 and -1, by gradient descent. */
export function fitDirection(examples: Example<Float32Array>[], ridge: number): { bias: number; direction: number[] } {
  const direction = new Float32Array(examples[0]?.input.length ?? 0);
  const step = 2 / (examples.length + ridge);
  let bias = 0;
  for (let sweep = 0; sweep < SWEEPS * 4; sweep++) {
    const errors = examples.map(({ input, holds }) => cosine(input, direction) - (holds ? 1 : -1));
    bias = -errors.reduce((sum, error) => sum + error, 0) / errors.length;
    direction.forEach((weight, at) => {
      const slope = examples.reduce((sum, { input }, row) => sum + ((errors[row] ?? 0) + bias) * (input[at] ?? 0), 0);
      direction[at] = weight - step * (slope + ridge * weight);
    });
  }
  return { bias: Number(bias.toFixed(3)), direction: Array.from(direction, (weight) => Number(weight.toFixed(3))) };
}
