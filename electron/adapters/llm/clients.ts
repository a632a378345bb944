import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import type { LlmProvider, LlmSettings } from '@shared/llm';
import type { Prompt } from '../../engine/wording/prompts';

/** The providers' clients are large. Import this module only dynamically, so that it is loaded at the first call. */

export interface Call {
  settings: LlmSettings;
  key: string | undefined;
  /** Whether the URL is the provider's own service, rather than another that speaks its protocol. */
  isOwnHost: boolean;
  prompt: Prompt;
  /** Whether the server is asked to hold the model to the reply's schema. */
  isStructured: boolean;
  signal: AbortSignal;
}

interface ClientOptions {
  baseURL: string;
  apiKey: string;
  fetch: typeof fetch;
  maxRetries: number;
  logLevel: 'off';
}

/** Reasoning models count their thinking against it. */
const MOST_TOKENS = 2048;
const PLAIN_HEADERS = ['accept', 'content-type', 'user-agent', 'anthropic-version'];

/**
 * Left alone, the clients take keys and headers from the environment, follow redirects with them, and wait between
 * retries where no signal reaches them.
 */
function optionsFor({ settings, signal }: Call, credentials: Record<string, string>): ClientOptions {
  const confined: typeof fetch = (url, init) => {
    const plain = [...new Headers(init?.headers)].filter(([name]) => PLAIN_HEADERS.includes(name));
    return fetch(url, {
      ...init,
      headers: { ...Object.fromEntries(plain), ...credentials },
      redirect: 'manual',
      signal,
    });
  };
  return { baseURL: settings.url, apiKey: 'unused', fetch: confined, maxRetries: 0, logLevel: 'off' };
}

async function askOpenAi(call: Call): Promise<unknown> {
  const { settings, key, isOwnHost, prompt, isStructured } = call;
  const client = new OpenAI(optionsFor(call, key ? { authorization: `Bearer ${key}` } : {}));
  const { choices } = await client.chat.completions.create({
    model: settings.model,
    messages: [
      { role: 'system', content: prompt.system },
      { role: 'user', content: prompt.user },
    ],
    // OpenAI's newer models refuse the older parameters, which are the only ones that every other server knows.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    ...(isOwnHost ? { max_completion_tokens: MOST_TOKENS } : { max_tokens: MOST_TOKENS, temperature: 0 }),
    ...(isStructured && {
      response_format: { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema: prompt.schema } },
    }),
  });
  return choices[0]?.message.content;
}

async function askAnthropic(call: Call): Promise<unknown> {
  const { settings, key, prompt } = call;
  const baseURL = settings.url.replace(/\/v1\/?$/, '');
  const client = new Anthropic({ ...optionsFor(call, key ? { 'x-api-key': key } : {}), baseURL });
  const { content } = await client.messages.create({
    model: settings.model,
    max_tokens: MOST_TOKENS,
    system: prompt.system,
    messages: [{ role: 'user', content: prompt.user }],
  });
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('');
}

/** Each gives the reply's text, if the server keeps to its protocol. */
export const CLIENTS: Record<LlmProvider, (call: Call) => Promise<unknown>> = {
  openai: askOpenAi,
  anthropic: askAnthropic,
};
