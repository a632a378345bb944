/** What a premise says of a hypothesis, as probabilities that sum to 1. */
export interface Verdict {
  entailment: number;
  neutral: number;
  contradiction: number;
}

/** The local models. Either call rejects when they are missing, damaged or have crashed. */
export interface Inference {
  /** One vector of length 1 for each text. */
  embed(texts: string[], signal?: AbortSignal): Promise<Float32Array[]>;
  classify(pairs: [premise: string, hypothesis: string][], signal?: AbortSignal): Promise<Verdict[]>;
}
