export interface InferenceRequest {
  id: number;
  inputs: string[];
}

export type InferenceReply = { id: number; results: Float32Array[] } | { id: number; error: string };

/** From the engine process to the main process, which answers with a port to a new inference process. */
export interface StartInference {
  kind: 'start-inference';
  folder: string;
}
