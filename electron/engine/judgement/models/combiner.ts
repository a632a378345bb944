export type Signals = Record<string, number>;

/** A logistic regression: a weight for each signal, and a `bias`. */
export type Weights = Record<string, number>;

export function chanceOf(signals: Signals, weights: Weights): number {
  let sum = weights.bias ?? 0;
  for (const name in signals) sum += (signals[name] ?? 0) * (weights[name] ?? 0);
  return 1 / (1 + Math.exp(-sum));
}
