import type { Method, Reply, WinnowEvent } from '@shared/api';
import type { StartInference } from '../adapters/models/process/messages';

/** From the main process to the engine process. */
export interface EngineRequest {
  id: number;
  method: Method;
  params: unknown;
}

/** The main process's answer to 'llm-key'. */
export interface KeyReply {
  keyFor: string;
  key: string | undefined;
}

/** From the engine process to the main process. */
export type EngineMessage =
  | { kind: 'reply'; id: number; reply: Reply<unknown> }
  | { kind: 'event'; event: WinnowEvent }
  | { kind: 'llm-key'; url: string }
  | StartInference;
