import Anthropic from '@anthropic-ai/sdk';
import { Stream as AnthropicStream } from '@anthropic-ai/sdk/core/streaming';
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import OpenAI from 'openai';
import { Stream as OpenAiStream } from 'openai/core/streaming';
import type { LlmProvider, LlmSettings } from '@shared/llm';
import type { Manner } from './manner';
import { post } from './post';
import type { Reply } from './reply';

/** The providers' clients are large. Import this module only dynamically, so that it is loaded at the first call. */

export interface Call {
  settings: LlmSettings;
  key: string | undefined;
  packet: string;
  schema: Record<string, unknown>;
  manner: Manner;
  signal: AbortSignal;
  onBytes: (bytes: number) => void;
}

interface ClientOptions {
  baseURL: string;
  apiKey: string;
  fetch: typeof fetch;
  maxRetries: number;
  timeout: number;
  logLevel: 'off';
}

/** The part of a message, or of a piece of one, that OpenAI's protocol and its imitators fill. */
interface Words {
  content?: string | null;
  reasoning_content?: string | null;
  reasoning?: string | null;
}

interface Completion {
  choices?: { message?: Words; delta?: Words; finish_reason?: string | null }[];
}

const PLAIN_HEADERS = ['accept', 'content-type', 'user-agent', 'anthropic-version'];
const NEVER_MS = 2 ** 31 - 1;

/**
 * Left alone, the clients take keys and headers from the environment, follow redirects with them, and wait between
 * retries where no signal reaches them.
 */
function optionsFor({ settings, signal, onBytes }: Call, credentials: Record<string, string>): ClientOptions {
  const confined: typeof fetch = (url, init) => {
    const plain = [...new Headers(init?.headers)].filter(([name]) => PLAIN_HEADERS.includes(name));
    const headers = { ...Object.fromEntries(plain), ...credentials };
    return post(new URL(url as string), { headers, body: init?.body as string, signal, onBytes });
  };
  return {
    baseURL: settings.url,
    apiKey: 'unused',
    fetch: confined,
    maxRetries: 0,
    timeout: NEVER_MS,
    logLevel: 'off',
  };
}

/** A server may ignore the request to stream. */
function isStream(response: Response): boolean {
  return response.headers.get('content-type')?.includes('text/event-stream') ?? false;
}

async function askOpenAi(call: Call): Promise<Reply> {
  const { settings, key, packet, schema, manner } = call;
  const client = new OpenAI(optionsFor(call, key ? { authorization: `Bearer ${key}` } : {}));
  // No temperature: reasoning models refuse one, or go round in circles at 0.
  const response = await client.chat.completions
    .create({
      model: settings.model,
      messages: [{ role: 'user', content: packet }],
      stream: manner.streams,
      [manner.tokensField]: manner.mostTokens,
      ...(manner.isStructured && { response_format: { type: 'json_schema', json_schema: { name: 'answer', schema } } }),
    })
    .asResponse();
  const pieces = isStream(response)
    ? OpenAiStream.fromSSEResponse<Completion>(response, new AbortController(), client)
    : [(await response.json()) as Completion];
  const reply: Reply = { text: '', thinking: '' };
  for await (const { choices = [] } of pieces) {
    const words = choices[0]?.delta ?? choices[0]?.message;
    reply.text += words?.content ?? '';
    reply.thinking += words?.reasoning_content ?? words?.reasoning ?? '';
    if (choices[0]?.finish_reason) reply.isCutOff = choices[0].finish_reason === 'length';
  }
  return reply;
}

async function askAnthropic(call: Call): Promise<Reply> {
  const { settings, key, packet, schema, manner } = call;
  const baseURL = settings.url.replace(/\/v1\/?$/, '');
  const client = new Anthropic({ ...optionsFor(call, key ? { 'x-api-key': key } : {}), baseURL });
  const response = await client.messages
    .create({
      model: settings.model,
      messages: [{ role: 'user', content: packet }],
      stream: manner.streams,
      max_tokens: manner.mostTokens,
      ...(manner.isStructured && {
        output_config: { format: { type: 'json_schema', schema: transformJSONSchema(schema) } },
      }),
    })
    .asResponse();
  if (!isStream(response)) {
    const { content, stop_reason: reason } = (await response.json()) as Anthropic.Message;
    const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    return { text, thinking: '', isCutOff: reason === 'max_tokens' };
  }
  const reply: Reply = { text: '', thinking: '' };
  const events = AnthropicStream.fromSSEResponse<Anthropic.RawMessageStreamEvent>(response, new AbortController());
  for await (const event of events) {
    if (event.type === 'content_block_delta' && event.delta.type === 'text_delta') reply.text += event.delta.text;
    if (event.type === 'message_delta') reply.isCutOff = event.delta.stop_reason === 'max_tokens';
  }
  return reply;
}

export const CLIENTS: Record<LlmProvider, (call: Call) => Promise<Reply>> = {
  openai: askOpenAi,
  anthropic: askAnthropic,
};
