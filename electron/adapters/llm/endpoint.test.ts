import { afterEach, describe, expect, it, vi } from 'vitest';
import { LLM_PROVIDERS, type LlmSettings } from '@shared/llm';
import { type Behaviour, event, fails, llmServer, type Received, type Said } from '../../testing/llm-server';
import { Allowance, ReaderError } from './allowance';
import { Endpoint } from './endpoint';
import { keyFor } from './keys';

const PACKET = '1: The kiln cracked.';
const ANSWER = '{"packet": "7", "findings": []}';
const STREAM = { 'content-type': 'text/event-stream' };
const BASE = { model: 'tiny', maxCalls: 9, timeoutSeconds: 20, packetKb: 100 };

afterEach(() => vi.unstubAllEnvs());

describe.each(LLM_PROVIDERS)('the %s protocol', (provider) => {
  async function serve(script: Behaviour[], more: Partial<LlmSettings> & { key?: string; signal?: AbortSignal } = {}) {
    const { url, received } = await llmServer((_, index) => script[index] ?? script.at(-1) ?? '');
    const endpoint = new Endpoint({ ...BASE, provider, url, ...more }, more.key, more.signal);
    return { received, reply: () => endpoint.read(PACKET) };
  }

  it('sends the key where the protocol wants it', async () => {
    const { reply, received } = await serve(['Hello'], { key: 'k-1' });
    expect(await reply()).toBe('Hello');
    expect(received).toMatchObject([
      provider === 'openai'
        ? { path: '/v1/chat/completions', headers: { authorization: 'Bearer k-1' } }
        : { path: '/v1/messages', headers: { 'x-api-key': 'k-1' } },
    ]);
  });

  it('sends nothing from the providers’ variables to another host', async () => {
    for (const name of ['OPENAI_API_KEY', 'OPENAI_ORG_ID', 'ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'])
      vi.stubEnv(name, 'private');
    for (const name of ['OPENAI_CUSTOM_HEADERS', 'ANTHROPIC_CUSTOM_HEADERS']) vi.stubEnv(name, 'x-team: private');
    const { reply, received } = await serve(['Hello']);
    await reply();
    expect(JSON.stringify(received[0]?.headers)).not.toMatch(/private|authorization|api-key/);
  });

  it('sends the packet with the answer’s schema, and does without where a server takes none', async () => {
    const { reply, received } = await serve([fails(400), ANSWER]);
    expect([await reply(), await reply()]).toEqual([ANSWER, ANSWER]);
    const schema = { required: ['findings'] };
    expect(received[0]).toMatchObject({
      packet: PACKET,
      body:
        provider === 'openai'
          ? { response_format: { json_schema: { schema } } }
          : { output_config: { format: { schema } } },
    });
    expect(received.map(({ body }) => JSON.stringify(body).includes('schema'))).toEqual([true, false, false]);
  });

  it.each([false, true])('gives a long answer, and one that is cut off (unstreamed: %s)', async (isWhole) => {
    const text = 'Küçük 🐝 '.repeat(5000).trim();
    const { reply } = await serve([
      { text, isWhole },
      { text: '{"findings": [', isCutOff: true, isWhole },
    ]);
    expect([await reply(), await reply()]).toEqual([text, '{"findings": [']);
  });

  it('gives a model more tokens once, when it spends them on thinking', async () => {
    const spent = { thinking: 'Let me see.', isCutOff: true };
    const { reply, received } = await serve([spent, ANSWER, spent]);
    expect(await reply()).toBe(ANSWER);
    await expect(reply()).rejects.toThrow(/spent all its tokens on thinking/);
    expect(received.map(({ body }) => body.max_tokens)).toEqual([32_000, 64_000, 64_000]);
  });

  it('asks for fewer tokens where a model has fewer', async () => {
    const tooMany = fails(400, {}, 'max_tokens is above 8192');
    const { reply, received } = await serve([tooMany, tooMany, ANSWER]);
    expect(await reply()).toBe(ANSWER);
    expect(received.map(({ body }) => body.max_tokens)).toEqual([32_000, 16_000, 8000]);
  });

  it('tries again after a rate limit and a server error', async () => {
    const { reply } = await serve([fails(429, { 'retry-after': '0' }), fails(503, { 'retry-after': '0' }), 'Hello']);
    expect(await reply()).toBe('Hello');
  });

  it.each<[string, Behaviour, RegExp, number]>([
    ['a lasting rate limit', fails(429, { 'retry-after': '0' }), /limiting the rate/, 3],
    ['a long wait', fails(429, { 'retry-after': '3600' }), /limiting the rate/, 1],
    ['a spent quota', fails(429, {}, 'See your plan.', 'insufficient_quota'), /no credit or quota/, 1],
    ['a packet that is too large', fails(400, {}, 'It exceeds the context size.'), /Lower the packet size/, 1],
    ['an empty answer', { thinking: 'Nothing to say.' }, /empty answer/, 1],
    [
      'an error in a stream',
      (response) => response.writeHead(200, STREAM).end(event({ type: 'error', error: { message: 'Overloaded' } })),
      /broke off with .*Overloaded/,
      1,
    ],
    [
      'a stream that is dropped',
      (response) => response.writeHead(200, STREAM).write(': wait\n\n', () => response.socket?.end()),
      /hung up/,
      1,
    ],
    ['a wrong key', fails(401), /refused the key/, 1],
    ['an error that repeats the key', fails(404, {}, 'No model for k-1'), /No model for ••••••/, 1],
    ['a redirect', fails(307, { location: '/elsewhere' }), /redirects/, 1],
    ['a web page', (response) => response.end('<html>'), /no whole answer/, 1],
    ['a dropped connection', (response) => response.destroy(), /cannot be reached/, 1],
  ])('gives up on %s', async (_, behaviour, message, calls) => {
    const { reply, received } = await serve([behaviour], { key: 'k-1' });
    const replied = reply();
    await expect(replied).rejects.toThrow(message);
    await expect(replied).rejects.toBeInstanceOf(ReaderError);
    expect(received).toHaveLength(calls);
  });

  it.each<[string, Behaviour]>([
    ['silence', () => undefined],
    ['a stream that stalls', (response) => response.writeHead(200, STREAM).write(': wait\n\n')],
    ['half an answer', (response) => response.writeHead(200, { 'content-type': 'application/json' }).write('{')],
  ])('times out on %s', async (_, behaviour) => {
    await expect((await serve([behaviour], { timeoutSeconds: 0.25 })).reply()).rejects.toThrow(/did not answer/);
  });

  it('counts retries against the cap', async () => {
    const { reply, received } = await serve([fails(500, { 'retry-after': '0' })], { maxCalls: 2 });
    await expect(reply()).rejects.toThrow(/cap of 2 calls/);
    expect(received).toHaveLength(2);
  });

  it.each<[string, Behaviour]>([
    ['a call', () => undefined],
    ['a stream', (response) => response.writeHead(200, STREAM).write(': wait\n\n')],
    ['the wait that a server asked for', fails(429, { 'retry-after': '29' })],
  ])('is cancelled during %s', async (_, behaviour) => {
    const controller = new AbortController();
    const { reply, received } = await serve([behaviour], { signal: controller.signal });
    const replied = reply();
    await vi.waitUntil(() => received.length, { timeout: 4000 });
    controller.abort();
    await expect(replied).rejects.toMatchObject({ code: 'cancelled' });
    expect(received).toHaveLength(1);
  });
});

describe('servers that speak OpenAI’s protocol', () => {
  async function serve(behave: (request: Received) => Behaviour) {
    const { url, received } = await llmServer(behave);
    const endpoint = new Endpoint({ ...BASE, provider: 'openai', url }, undefined);
    return { received, reply: () => endpoint.read(PACKET) };
  }

  it('learns once what a gateway refuses, and keeps the schema', async () => {
    const { reply, received } = await serve(({ body }) => {
      if ('temperature' in body) return fails(400, {}, "Unsupported value: 'temperature'.");
      if ('max_tokens' in body) return fails(400, {}, "Unsupported parameter: 'max_tokens'.");
      return body.stream ? fails(400, {}, 'This account may not stream this model.') : ANSWER;
    });
    expect([await reply(), await reply(), received.length]).toEqual([ANSWER, ANSWER, 4]);
    expect(received[3]?.body).toMatchObject({ max_completion_tokens: 32_000, response_format: {} });
  });

  it.each<[string, Said]>([
    ['filed under reasoning', { thinking: ANSWER }],
    ['filed under reasoning, unstreamed', { thinking: ANSWER, isWhole: true }],
    ['after a draft in the reasoning', { thinking: `Perhaps {"findings": [1]}? No. ${ANSWER}` }],
    ['beside a draft in the reasoning', { thinking: '{"findings": [1]}', text: ANSWER }],
    ['after thinking in tags', { text: `<think>{"findings": [1]}</think>\n${ANSWER}` }],
  ])('finds an answer %s', async (_, said) => {
    expect(await (await serve(() => said)).reply()).toBe(ANSWER);
  });

  it('finds the whole of an answer in the reasoning that ends with its packet', async () => {
    const thinking = '{"findings": [], "packet": "7"}';
    expect(await (await serve(() => ({ thinking }))).reply()).toBe(thinking);
  });

  it('takes no draft from thinking that was cut off', async () => {
    const { reply } = await serve(() => ({ text: `<think>So far ${ANSWER}, but`, isCutOff: true }));
    await expect(reply()).rejects.toThrow(/on thinking/);
  });
});

it('allows more time for a larger packet', () => {
  const allowance = new Allowance({ ...BASE, argv: ['reader'] });
  expect([10, 100_000].map((bytes) => allowance.secondsFor('a'.repeat(bytes)))).toEqual([20, 200]);
});

it('chooses Winnow’s key, then the keychain’s, and a provider’s own for its host only', async () => {
  const at = (url: string, kept?: string) => keyFor({ ...BASE, provider: 'openai', url }, () => kept);
  vi.stubEnv('OPENAI_API_KEY', 'own').stubEnv('WINNOW_LLM_KEY', '');
  expect(await at('https://api.openai.com/v1')).toBe('own');
  expect(await at('http://api.openai.com/v1')).toBeUndefined();
  expect(await at('https://api.openai.com.example/v1')).toBeUndefined();
  expect(await at('https://api.openai.com/v1', 'kept')).toBe('kept');
  vi.stubEnv('WINNOW_LLM_KEY', 'winnow');
  expect(await at('http://localhost/v1', 'kept')).toBe('winnow');
});
