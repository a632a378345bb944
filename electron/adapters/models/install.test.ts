import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { hashOf } from '../../engine/fingerprint';
import { Scratch } from '../../testing/scratch';
import { defaultModelsFolder, type Model } from './catalogue';
import { install } from './install';
import { inspectModels, verifyModels } from './integrity';

const WEIGHTS = Buffer.from(Array.from({ length: 4000 }, (_, index) => index % 251));
const MODELS: Model[] = [
  {
    name: 'maker/tiny',
    revision: 'abc',
    purpose: 'Tests',
    files: [{ name: 'weights', bytes: WEIGHTS.length, sha256: hashOf(WEIGHTS) }],
  },
];

type Answer = (response: http.ServerResponse, start: number) => void;

const rest: Answer = (response, start) => response.writeHead(start ? 206 : 200).end(WEIGHTS.subarray(start));
const whole: Answer = (response) => response.end(WEIGHTS);
const stall: Answer = (response) => response.write(WEIGHTS.subarray(0, 1000));

/** A hub on this machine that gives the answers in turn, and then behaves. */
async function setUp(...answers: Answer[]) {
  const requests: string[] = [];
  const server = http.createServer((request, response) => {
    const start = Number(/\d+/.exec(request.headers.range ?? '0')![0]);
    requests.push(`${request.url!} from ${start}`);
    (answers.shift() ?? rest)(response, start);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  const scratch = new Scratch();
  const folder = path.join(scratch.folder, 'models');
  const state = () => inspectModels(folder, MODELS).state;
  return { server, requests, scratch, folder, state, weights: path.join(folder, 'tiny/weights') };
}

describe('downloading', () => {
  it('fetches the pinned revision once, and reports progress', async () => {
    const { folder, weights, requests, state } = await setUp();
    const onProgress = vi.fn();
    expect(state()).toBe('missing');
    await install(folder, MODELS, { onProgress });
    await install(folder, MODELS);
    expect(fs.readFileSync(weights)).toEqual(WEIGHTS);
    expect(requests).toEqual(['/maker/tiny/resolve/abc/weights from 0']);
    expect(onProgress).toHaveBeenLastCalledWith({ done: 4000, total: 4000 });
    expect(state()).toBe('ready');
  });

  it.each([
    ['resumes', rest],
    ['starts over where ranges are ignored', whole],
  ])('can be cancelled, and then %s', async (_, second) => {
    const { folder, weights, requests, state } = await setUp(stall, second);
    const controller = new AbortController();
    const cancelled = install(folder, MODELS, { signal: controller.signal, onProgress: () => controller.abort() });
    await expect(cancelled).rejects.toMatchObject({ code: 'cancelled' });
    expect(state()).toBe('missing');
    await install(folder, MODELS);
    expect(requests[1]).toMatch(/from 1000$/);
    expect(fs.readFileSync(weights)).toEqual(WEIGHTS);
  });

  it('reconnects when the connection drops', async () => {
    const { folder, server, requests, state } = await setUp(stall);
    await install(folder, MODELS, { onProgress: vi.fn().mockImplementationOnce(() => server.closeAllConnections()) });
    expect(requests[1]).toMatch(/from 1000$/);
    expect(state()).toBe('ready');
  });

  it.each([4000, 9000])('keeps nothing of %i wrong bytes', async (size) => {
    const { folder, weights } = await setUp((response) => response.end(Buffer.alloc(size)));
    await expect(install(folder, MODELS)).rejects.toThrow(/weights was not installed: its checksum/);
    expect(fs.readdirSync(path.dirname(weights))).toEqual([]);
  });

  it('names the address and the cause when the hub refuses or is down', async () => {
    const { folder, server } = await setUp((response) => response.writeHead(403).end());
    await expect(install(folder, MODELS)).rejects.toThrow(
      /abc\/weights could not be downloaded: the server answered 403/,
    );
    server.removeAllListeners('request').on('request', (request: http.IncomingMessage) => request.socket.destroy());
    await expect(install(folder, MODELS)).rejects.toThrow(/could not be downloaded: .*Install again to resume/);
  });

  it('lets two installations share one download', async () => {
    const { folder, requests } = await setUp();
    await Promise.all([install(folder, MODELS), install(folder, MODELS)]);
    expect(requests).toHaveLength(1);
  });
});

describe('installing from a folder', () => {
  it.each(['tiny', 'maker/tiny', 'models--maker--tiny/snapshots/abc'])('finds the files in %s', async (place) => {
    const { folder, scratch, requests, state } = await setUp();
    scratch.write({ [`${place}/weights`]: WEIGHTS });
    await install(folder, MODELS, { from: scratch.root });
    expect([state(), requests]).toEqual(['ready', []]);
  });

  it('names a file that is missing or wrong', async () => {
    const { folder, scratch } = await setUp();
    const from = scratch.root;
    await expect(install(folder, MODELS, { from })).rejects.toThrow(`${scratch.path('tiny/weights')} is missing`);
    scratch.write({ 'tiny/weights': 'a pointer to a large file' });
    await expect(install(folder, MODELS, { from })).rejects.toThrow(
      `${scratch.path('tiny/weights')} was not installed`,
    );
    expect(scratch.read('tiny/weights')).toBe('a pointer to a large file');
  });
});

it.each([10, 4000])('notices a model overwritten with %i bytes, and mends it', async (size) => {
  const { folder, weights, state } = await setUp();
  await install(folder, MODELS);
  fs.writeFileSync(weights, Buffer.alloc(size));
  fs.utimesSync(weights, 1, 1);
  await expect(verifyModels(folder, MODELS)).rejects.toThrow(`${weights} is not the file that was published`);
  expect(state()).toBe('damaged');
  await install(folder, MODELS);
  expect(state()).toBe('ready');
});

it('keeps the models apart from WINNOW_HOME', () => {
  expect(defaultModelsFolder({ WINNOW_HOME: '/state' })).toBe(defaultModelsFolder({}));
  expect(defaultModelsFolder({ WINNOW_MODELS: '/models' })).toBe(path.resolve('/models'));
});
