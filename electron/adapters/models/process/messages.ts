export type InferenceCall = { method: 'embed'; inputs: string[] } | { method: 'classify'; inputs: [string, string][] };

export type InferenceRequest = InferenceCall & { id: number };

export type InferenceReply = { id: number; results: unknown[] } | { id: number; error: string };

/** From the engine process to the main process, which answers with a port to a new inference process. */
export interface StartInference {
  kind: 'start-inference';
  folder: string;
}
