import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CALLS, isMethod } from '@shared/api';
import { Scratch } from '../../testing/scratch';
import { restRoutes } from './rest';
import { startServer } from './server';

interface Sent {
  method?: string;
  token?: string;
  body?: string;
  headers?: Record<string, string>;
}

async function served() {
  const scratch = Scratch.ofSample('tiered');
  const renderer = path.join(scratch.folder, 'renderer');
  fs.mkdirSync(path.join(renderer, 'assets'), { recursive: true });
  fs.writeFileSync(path.join(renderer, 'index.html'), '<title>Winnow</title>');
  fs.writeFileSync(path.join(renderer, 'assets/app.js'), 'export {};');
  const environment = { home: scratch.home, notify: () => undefined };
  const options = { roots: [scratch.root], environment, renderer, samples: scratch.folder, port: 0 };
  const server = await startServer(options);
  onTestFinished(server.stop);
  const url = new URL(server.reviewUrl);
  const reviewer = url.hash.replace('#token=', '');

  const send = (route: string, { token, body, method = body ? 'POST' : 'GET', headers }: Sent = {}) =>
    new Promise<{ status?: number; text: string; headers: http.IncomingHttpHeaders }>((resolve, reject) => {
      const all = { ...(token && { Authorization: `Bearer ${token}` }), ...headers };
      const target = { host: url.hostname, port: url.port, path: route, method, headers: all, agent: false };
      http
        .request(target, (response) => {
          let text = '';
          response.on('data', (chunk: Buffer) => (text += chunk.toString()));
          response.on('end', () => resolve({ status: response.statusCode, text, headers: response.headers }));
        })
        .on('error', reject)
        .end(body);
    });
  return { scratch, options, url, reviewer, agent: server.agentToken, send };
}

it('reads a chunked body, and answers an empty or endless one as the sender’s mistake', async () => {
  const { send, agent, reviewer } = await served();
  const post = async (route: string, token: string, body?: string, headers = { 'Transfer-Encoding': 'chunked' }) =>
    (await send(route, { method: 'POST', token, body, headers })).status;
  expect(await post('/api/v1/plan', agent, '{"agentId":"agent"}')).toBe(200);
  expect(await post('/api/v1/plan', agent)).toBe(400);
  expect((await send('/api/v1/dream', { method: 'POST', token: agent })).status).toBe(400);
  expect(await post('/api/v1/plan', agent, ' '.repeat(20_000))).toBe(413);
  expect(await post('/review/call/agents', reviewer, '{}')).toBe(200);
  expect(await post('/review/call/agents', reviewer)).toBeLessThan(500);
});

describe('the guards', () => {
  it('listens on loopback, with new tokens at every start', async () => {
    const [first, second] = [await served(), await served()];
    expect(first.url.hostname).toBe('127.0.0.1');
    expect(new Set([first.reviewer, first.agent, second.reviewer, second.agent]).size).toBe(4);
  });

  it('takes each token on its own side only', async () => {
    const { send, reviewer, agent } = await served();
    for (const [route, right, other] of [
      ['/review/session', reviewer, agent],
      ['/api/v1/status?agentId=agent', agent, reviewer],
    ] as const) {
      expect((await send(route, { token: right })).status).toBe(200);
      expect((await send(route)).text).toContain('The token is missing.');
      for (const token of [other, right.slice(1), `${right}x`]) {
        const { status, text } = await send(route, { token });
        expect(status).toBe(401);
        expect(text).toMatch(/^\{"error":"The token is wrong\./);
      }
    }
  });

  it('lets only the reviewer name a program to run', async () => {
    const { send, scratch, reviewer, agent } = await served();
    const body = JSON.stringify({ command: { argv: ['my-reader'] } });
    expect((await send('/review/call/saveReaderCommand', { token: agent, body })).status).toBe(401);
    expect((await send('/api/v1/saveReaderCommand', { token: agent, body })).status).toBe(404);
    expect(await scratch.json('llm', 'status')).toMatchObject({ command: null });
    await send('/review/call/saveReaderCommand', { token: reviewer, body });
    expect(await scratch.json('llm', 'status')).toMatchObject({ command: { argv: ['my-reader'] } });
  });

  it('works through a tunnel, and for no other host or page', async () => {
    const { send, reviewer, url } = await served();
    const status = async (headers: Record<string, string>) =>
      (await send('/review/call/listSamples', { token: reviewer, body: '{}', headers })).status;
    for (const Host of [url.host, 'localhost:9000', '[::1]:9000']) {
      expect(await status({ Host, Origin: `http://${Host}` })).toBe(200);
    }
    for (const Host of ['example.test', 'localhost.example.test:9000']) {
      expect(await status({ Host, Origin: `http://${Host}` })).toBe(403);
      expect((await send('/', { headers: { Host } })).status).toBe(403);
    }
    for (const Origin of ['http://example.test', 'null', 'http://127.0.0.1:1']) {
      expect(await status({ Origin })).toBe(403);
    }
  });

  it('explains a body that is malformed or too large', async () => {
    const { send, reviewer, agent } = await served();
    const call = (body: string, headers?: Sent['headers']) =>
      send('/review/call/openRoot', { token: reviewer, body, headers });
    const broken = await call('{"root":');
    expect(broken.status).toBe(400);
    expect(broken.text).toContain('not valid JSON');
    expect((await call('{"root":7}')).text).toContain('The call to openRoot is malformed');
    expect((await call('{}', { 'Content-Length': '9000000' })).status).toBe(413);
    const headers = { 'Transfer-Encoding': 'chunked' };
    expect((await send('/api/v1/plan', { token: agent, body: ' '.repeat(70_000), headers })).status).toBe(413);
  });

  it('serves the renderer under its policy, and no other file', async () => {
    const { send } = await served();
    expect((await send('/')).headers['content-security-policy']).toMatch(/^default-src 'none';.*connect-src 'self'$/);
    expect((await send('/assets/app.js')).headers['content-type']).toContain('text/javascript');
    for (const route of ['/assets/../../agent/MEMORY.md', '/assets/..%2F..%2Fagent%2FMEMORY.md', '/assets/none.js']) {
      expect((await send(route)).status).toBe(404);
    }
  });

  it('names a port that is in use', async () => {
    const { options, url } = await served();
    await expect(startServer({ ...options, port: Number(url.port) })).rejects.toThrow(
      `Port ${url.port} is already in use. Choose another with --port`,
    );
  });
});

it('streams events to the reviewer', async () => {
  const { send, reviewer, url, scratch } = await served();
  const events = await fetch(`${url.origin}/review/events`, { headers: { Authorization: `Bearer ${reviewer}` } });
  const body = JSON.stringify({ root: scratch.root, options: {} });
  expect((await send('/review/call/scan', { token: reviewer, body })).text).toMatch(/^\{"ok":true/);
  let heard = '';
  for await (const text of events.body!.pipeThrough(new TextDecoderStream())) {
    heard += text;
    if (heard.includes('"step":"plan"')) break;
  }
  expect(heard).toContain('"type":"progress"');
}, 60_000);

it('offers the reviewer no local call', async () => {
  const { send, reviewer: token, scratch } = await served();
  const local = Object.keys(CALLS).filter((name) => !isMethod(name));
  expect(local).toEqual(
    expect.arrayContaining(['makePlan', 'applySavedPlan', 'exportPackets', 'readAnswerFile', 'installTimer']),
  );
  const body = JSON.stringify({ root: scratch.root, options: {}, out: scratch.planFile });
  for (const method of local) {
    const reply: unknown = JSON.parse((await send(`/review/call/${method}`, { token, body })).text);
    expect(reply).toEqual({ ok: false, error: { code: 'usage', message: `There is no method "${method}".` } });
  }
  expect(fs.existsSync(scratch.planFile)).toBe(false);
});

describe("the agent's token", () => {
  it('reaches no method of the contract', async () => {
    const { send, agent, scratch } = await served();
    const sent = { token: agent, body: JSON.stringify({ root: scratch.root }) };
    for (const method of Object.keys(CALLS)) {
      expect((await send(`/review/call/${method}`, sent)).status, method).toBe(401);
      expect((await send(`/api/v1/../../review/call/${method}`, sent)).status, method).toBe(401);
      expect((await send(`/api/v1/review/call/${method}`, sent)).status, method).toBe(404);
    }
    expect((await send('/review/events', { token: agent })).status).toBe(401);
  }, 60_000);

  it('reaches no route that writes', async () => {
    const { send, agent, scratch, options } = await served();
    const before = scratch.contents();
    const planned = await send('/api/v1/plan', { token: agent, body: '{"agentId":"agent"}' });
    expect(planned.status).toBe(200);
    const { planId } = JSON.parse(planned.text) as { planId: string };
    const offered = restRoutes(options).routes.map((route) => route.path.replace(':planId', planId));
    for (const route of new Set([...offered, '/apply', '/undo', `/plans/${planId}/approve`])) {
      await send(`/api/v1${route}?agentId=agent`, { token: agent });
      for (const method of ['POST', 'PUT', 'PATCH', 'DELETE']) {
        for (const extra of [{}, { approve: 'all', apply: true, dryRun: false }]) {
          const body = JSON.stringify({ agentId: 'agent', ...extra });
          const headers = { 'Content-Length': String(body.length) };
          expect((await send(`/api/v1${route}`, { token: agent, method, body, headers })).status).toBeLessThan(500);
        }
      }
    }
    expect(scratch.contents()).toEqual(before);
  }, 60_000);
});
