import { cosine } from '../../electron/engine/text/neighbours';

export interface Example<Input> {
  input: Input;
  holds: boolean;
}

const SWEEPS = 1200;

/** Ridge regression of vectors of length 1 on +1 and -1, by gradient descent. */
export function fitDirection(examples: Example<Float32Array>[], ridge: number): { bias: number; direction: number[] } {
  const direction = new Float32Array(examples[0]?.input.length ?? 0);
  const step = 2 / (examples.length + ridge);
  let bias = 0;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const errors = examples.map(({ input, holds }) => cosine(input, direction) - (holds ? 1 : -1));
    bias = -errors.reduce((sum, error) => sum + error, 0) / errors.length;
    direction.forEach((weight, at) => {
      const slope = examples.reduce((sum, { input }, row) => sum + ((errors[row] ?? 0) + bias) * (input[at] ?? 0), 0);
      direction[at] = weight - step * (slope + ridge * weight);
    });
  }
  return { bias: Number(bias.toFixed(3)), direction: Array.from(direction, (weight) => Number(weight.toFixed(3))) };
}
