/** The local model. It rejects when it is missing, damaged or has crashed. */
export interface Inference {
  /** One vector of length 1 for each text. */
  embed(texts: string[], signal?: AbortSignal): Promise<Float32Array[]>;
}
