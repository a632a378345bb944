import { afterEach, describe, expect, it, vi } from 'vitest';
import { LLM_PROVIDERS, type LlmSettings } from '@shared/llm';
import { promptOf } from '../../engine/wording/prompts';
import { type Behaviour, fails, llmServer } from '../../testing/llm-server';
import { Endpoint } from './endpoint';
import { keyFor } from './keys';

const prompt = promptOf({ task: 'summary', sources: ['The kiln cracked.'], extractive: '' });
const BASE = { model: 'tiny', maxCalls: 9, timeoutSeconds: 20 };

afterEach(() => vi.unstubAllEnvs());

describe.each(LLM_PROVIDERS)('the %s protocol', (provider) => {
  async function serve(script: Behaviour[], more: Partial<LlmSettings> & { key?: string; signal?: AbortSignal } = {}) {
    const { url, received } = await llmServer((_, index) => script[index] ?? script.at(-1) ?? '');
    const endpoint = new Endpoint({ ...BASE, provider, url, ...more }, more.key, more.signal);
    return { received, reply: () => endpoint.reply(prompt) };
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

  it('tries again after a rate limit and a server error', async () => {
    const { reply } = await serve([fails(429, { 'retry-after': '0' }), fails(503, { 'retry-after': '0' }), 'Hello']);
    expect(await reply()).toBe('Hello');
  });

  it.each<[string, Behaviour, RegExp, number]>([
    ['a lasting rate limit', fails(429, { 'retry-after': '0' }), /limiting the rate/, 3],
    ['a long wait', fails(429, { 'retry-after': '3600' }), /limiting the rate/, 1],
    ['a wrong key', fails(401), /refused the key/, 1],
    ['an error that repeats the key', fails(404, {}, 'No model for k-1'), /No model for ••••••/, 1],
    ['a redirect', fails(307, { location: '/elsewhere' }), /redirects/, 1],
    ['a web page', (response) => response.end('<html>'), /no whole answer/, 1],
    ['a dropped connection', (response) => response.destroy(), /cannot be reached/, 1],
  ])('gives up on %s', async (_, behaviour, message, calls) => {
    const { reply, received } = await serve([behaviour], { key: 'k-1' });
    await expect(reply()).rejects.toThrow(message);
    expect(received).toHaveLength(calls);
  });

  it.each<[string, Behaviour]>([
    ['silence', () => undefined],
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

it('does without a schema where a server takes none', async () => {
  const { url, received } = await llmServer(({ body }) => (body.response_format ? fails(400) : 'Hello'));
  const endpoint = new Endpoint({ ...BASE, provider: 'openai', url }, undefined);
  expect([await endpoint.reply(prompt), await endpoint.reply(prompt), received.length]).toEqual(['Hello', 'Hello', 3]);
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
