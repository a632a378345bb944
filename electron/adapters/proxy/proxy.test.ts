import { execFile, execFileSync } from 'node:child_process';
import dns from 'node:dns';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { type Behaviour, llmServer } from '../../testing/llm-server';
import { NO_PROXIES, PROXY_PASSWORD, PROXY_TOKEN, type ProxyServer, proxyServer } from '../../testing/proxy-server';
import { Scratch } from '../../testing/scratch';
import { Endpoint } from '../llm/endpoint';
import { download } from '../models/download';
import { isLoopback } from './variables';

const CLI = path.join(import.meta.dirname, '../../../dist/cli/winnow.cjs');
const WEIGHTS = 'rye '.repeat(100_000);

let proxy: ProxyServer;

function setEnv(variables: Record<string, string>) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

beforeEach(async () => {
  proxy = await proxyServer();
  setEnv(NO_PROXIES);
  // The invented hosts are on loopback also for a request that takes no proxy.
  const { lookup } = dns;
  vi.spyOn(dns, 'lookup').mockImplementation((_, ...rest) => lookup('127.0.0.1', ...rest));
});

afterEach(() => {
  proxy.close();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Redirects from each host to the next, and the last one has the file. */
async function hub(hosts: string[], tls?: https.ServerOptions) {
  const requests: http.IncomingHttpHeaders[] = [];
  const urlAt = (index: number) =>
    `${tls ? 'https' : 'http'}://${hosts[index]!}:${(server.address() as AddressInfo).port}/${index}`;
  const server = (tls ? https.createServer(tls) : http.createServer()) as http.Server;
  server.on('request', ({ url, headers }, response) => {
    requests.push(headers);
    const next = Number(url!.split('/')[1]) + 1;
    const start = Number(/\d+/.exec(headers.range ?? '0')![0]);
    if (next < hosts.length) response.writeHead(302, { location: urlAt(next) }).end();
    else response.writeHead(start ? 206 : 200).end(WEIGHTS.slice(start));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: urlAt(0), requests };
}

async function fetched(url: string, held = '', signal?: AbortSignal) {
  const target = path.join(new Scratch().folder, 'weights');
  fs.writeFileSync(target, held);
  await download(url, { target, bytes: WEIGHTS.length, signal, onBytes: () => undefined });
  return fs.readFileSync(target, 'utf8');
}

function read(url: string, timeoutSeconds = 20) {
  const settings = { provider: 'openai', url, model: 'tiny', maxCalls: 9, timeoutSeconds, packetKb: 100 } as const;
  return new Endpoint(settings, 'k-1').read('1: The kiln cracked.');
}

async function failureOf(attempt: Promise<unknown>) {
  const { message } = (await attempt.then(
    () => expect.unreachable(),
    (error: unknown) => error,
  )) as Error;
  expect(message).not.toMatch(/miller|op3n|s@same|wr0ng/);
  return message;
}

describe('a download', () => {
  it.each(['HTTP_PROXY', 'http_proxy'])('goes by %s, and resumes across a redirect', async (name) => {
    const { url, requests } = await hub(['hub.test', 'cdn.test']);
    setEnv({ [name]: proxy.url });
    expect(await fetched(url, 'rye ')).toBe(WEIGHTS);
    expect(proxy.seen).toEqual(['GET hub.test', 'GET cdn.test']);
    expect(requests[1]?.range).toBe('bytes=4-');
  });

  it.each(['NO_PROXY', 'no_proxy'])('spares loopback and the hosts in %s at each redirect', async (name) => {
    const { url, requests } = await hub(['127.0.0.1', 'hub.test', 'a.mill.test', 'cdn.test', 'localhost']);
    setEnv({ HTTP_PROXY: proxy.url.replace('http://', ''), [name]: 'other.test, mill.test' });
    expect(await fetched(url)).toBe(WEIGHTS);
    expect(proxy.seen).toEqual(['GET hub.test', 'GET cdn.test']);
    expect(JSON.stringify(requests)).not.toContain(PROXY_TOKEN);
  });

  it('goes through a tunnel from the built command, which checks the certificate', async () => {
    const { folder, home } = new Scratch();
    const [key, cert] = [path.join(folder, 'key'), path.join(folder, 'cert')];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=hub -addext subjectAltName=DNS:hub.test,DNS:cdn.test';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const { url } = await hub(['hub.test', 'cdn.test'], { key: fs.readFileSync(key), cert: fs.readFileSync(cert) });
    const env = { ...process.env, WINNOW_HOME: home, HF_ENDPOINT: url, HTTPS_PROXY: proxy.url };
    const install = (more: object) =>
      failureOf(promisify(execFile)(process.execPath, [CLI, 'models', 'install'], { env: { ...env, ...more } }));

    expect(await install({})).toMatch(/could not be downloaded: self.signed certificate/);
    // The file arrives, but it is not the real model's.
    expect(await install({ NODE_EXTRA_CA_CERTS: cert })).toMatch(/its checksum is not that of the published file/);
    expect(proxy.seen).toEqual(['CONNECT hub.test', 'CONNECT hub.test', 'CONNECT cdn.test']);
  });
});

describe('a call to an LLM', () => {
  async function serve(host: string, behaviour: Behaviour = 'Hello') {
    const { url, received } = await llmServer(() => behaviour);
    setEnv({ HTTP_PROXY: proxy.url, NO_PROXY: 'mill.test' });
    return { url: url.replace('127.0.0.1', host), received };
  }

  it.each([
    ['llm.test', ['POST llm.test']],
    ['mill.test', []],
    ['127.0.0.1', []],
    ['localhost', []],
  ])('to %s shows the proxy %j', async (host, seen) => {
    const { url, received } = await serve(host);
    expect(await read(url)).toBe('Hello');
    expect(received).toMatchObject([{ headers: { authorization: 'Bearer k-1' } }]);
    expect(proxy.seen).toEqual(seen);
  });

  it.each<[string, Behaviour, RegExp]>([
    ['follows no redirect', (response) => response.writeHead(307, { location: '/v2' }).end(), /not followed/],
    ['quotes no password', (response) => response.writeHead(400).end(`${PROXY_TOKEN} ${PROXY_PASSWORD}`), /•+ •+/],
    [
      'notices a hang-up',
      (response) => response.write('{', () => setTimeout(() => response.destroy(), 200)),
      /hung up/,
    ],
  ])('%s', async (_, behaviour, message) => {
    const { url } = await serve('llm.test', behaviour);
    expect(await failureOf(read(url))).toMatch(message);
  });
});

describe.each([
  ['a download', fetched],
  ['a call to an LLM', read],
])('what %s says of a proxy', (_, reach) => {
  it.each(['http', 'https'])('that refuses the password for %s', async (scheme) => {
    setEnv({ HTTP_PROXY: proxy.url.replace('op3n', 'wr0ng') });
    expect(await failureOf(reach(`${scheme}://hub.test:8000`))).toMatch(/the proxy answered 407\. A proxy is set/);
  });

  it('that hangs up, or is down', async () => {
    setEnv({ https_proxy: proxy.url });
    proxy.server.removeAllListeners('connect');
    expect(await failureOf(reach('https://hub.test'))).toMatch(/closed\. A proxy is set/);
    proxy.close();
    expect(await failureOf(reach('https://hub.test'))).toMatch(/ECONNREFUSED.*A proxy is set/);
  });

  it.each(['http://miller:op3n/s@127.0.0.1', 'http://miller:1/op3n@127.0.0.1', 'ftp://miller:op3n@127.0.0.1'])(
    'with the address %s',
    async (address) => {
      setEnv({ HTTPS_PROXY: address });
      expect(await failureOf(reach('https://hub.test'))).toMatch(/HTTPS_PROXY is not an address/);
    },
  );
});

it('lets go of a silent proxy when cancelled, or when the time is up', async () => {
  setEnv({ HTTPS_PROXY: proxy.url });
  const cancel = new AbortController();
  const ends: Promise<unknown>[] = [];
  proxy.server.removeAllListeners('connect').on('connect', (_, socket: Socket) => {
    ends.push(once(socket.resume(), 'end'));
    cancel.abort();
  });
  await expect(fetched('https://hub.test', '', cancel.signal)).rejects.toMatchObject({ name: 'AbortError' });
  await expect(read('https://llm.test', 1)).rejects.toThrow(/llm\.test .* 1 second/);
  expect(await Promise.all(ends)).toHaveLength(2);
});

it('knows loopback by all its names, and no look-alike', () => {
  const hosts = ['LOCALHOST.', 'llm.localhost', '127.1', '127.8.0.1', '0.0.0.0', '[0::1]', '[::ffff:127.0.0.1]'];
  const others = ['localhost.test', '127.0.0.1.test', 'notlocalhost', '[::11]'];
  expect([...hosts, ...others].filter((host) => isLoopback(new URL(`http://${host}`)))).toEqual(hosts);
});
