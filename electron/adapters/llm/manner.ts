import type { LlmSettings } from '@shared/llm';
import { isOwnHost } from './keys';

/** How a server is asked. Servers differ, so it is learnt from what each refuses. */
export interface Manner {
  /** Whether the server is asked to hold the model to the answer's schema. */
  isStructured: boolean;
  streams: boolean;
  /** OpenAI's newer models refuse the older name, which is the only one that every other server knows. */
  tokensField: 'max_tokens' | 'max_completion_tokens';
  /** Reasoning models count their thinking against it. */
  mostTokens: number;
}

const USUAL_TOKENS = 32_000;
const FEWEST_TOKENS = 2000;

export function firstManner(settings: LlmSettings): Manner {
  const tokensField = isOwnHost(settings) ? 'max_completion_tokens' : 'max_tokens';
  return { isStructured: true, streams: true, tokensField, mostTokens: USUAL_TOKENS };
}

export function isAboutLength(refusal: string): boolean {
  return /context[ _](?:length|size|window|limit)|too long/i.test(refusal);
}

/** What to try after a server has called a request bad, in these words. */
export function afterRefusal(manner: Manner, refusal: string): Manner | undefined {
  if (/max_(?:completion_|output_)?tokens|in the (?:completion|output)/.test(refusal)) {
    if (manner.tokensField === 'max_tokens' && /max_completion_tokens|supported/i.test(refusal)) {
      return { ...manner, tokensField: 'max_completion_tokens' };
    }
    return manner.mostTokens > FEWEST_TOKENS ? { ...manner, mostTokens: manner.mostTokens / 2 } : undefined;
  }
  if (isAboutLength(refusal)) return undefined;
  if (manner.streams && /\bstream/i.test(refusal)) return { ...manner, streams: false };
  return manner.isStructured ? { ...manner, isStructured: false } : undefined;
}

/** What to try after a model has spent its tokens on thinking. */
export function withRoomToThink(manner: Manner): Manner | undefined {
  return manner.mostTokens === USUAL_TOKENS ? { ...manner, mostTokens: 2 * USUAL_TOKENS } : undefined;
}
