import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { lineOf, wordsOf } from '@shared/command-line';
import { readerWays } from '../../adapters/llm/ways';
import { fails, llmServer } from '../../testing/llm-server';
import { Scratch } from '../../testing/scratch';
import { saveReaderCommand } from './llm';
import { openReader, ReaderError, readerSummary } from './reader';

const places = [1, 2].map((line) => ({ path: 'MEMORY.md', line }));
const FOUND = JSON.stringify({ findings: [{ kind: 'contradiction', sure: true, why: 'It leaves later.', places }] });

afterEach(() => vi.unstubAllEnvs());

describe('winnow llm', () => {
  it('is off until it is set, says what is sent, and stores no key', async () => {
    vi.stubEnv('WINNOW_LLM_KEY', 'k-123');
    const scratch = new Scratch();
    expect(await scratch.json('llm', 'status')).toMatchObject({ settings: null, command: null });
    expect(await scratch.run('llm', 'test')).toMatchObject({ code: 2 });
    const script = [`Here:\n${FOUND}`, '{"findings": []}'];
    const { url, received } = await llmServer((_, index) => script[index] ?? fails(401));
    await scratch.succeed('llm', 'set', '--provider', 'openai', '--url', url, '--model', 'tiny', '--packet-kb', '12');
    expect(readerSummary(scratch.home)).toMatchObject({ name: 'tiny', packetBytes: 12_000 });
    expect((await scratch.run('llm', 'status')).out).toMatch(/secrets masked, to 127\.0\.0\.1:\d+ on this machine/);
    expect(received).toEqual([]);
    expect(await scratch.json('llm', 'test')).toMatchObject({ ok: true, code: 0 });
    expect((await scratch.run('llm', 'test')).out).toContain('did not cite');
    expect(await scratch.json('llm', 'test')).toMatchObject({ ok: false, code: 1 });
    expect(received[0]?.headers.authorization).toBe('Bearer k-123');
    expect(fs.readFileSync(path.join(scratch.home, 'llm.json'), 'utf8')).not.toContain('k-123');
    expect(await scratch.json('llm', 'off')).toMatchObject({ settings: null });
  });

  it('sets a command in the endpoint’s place, with its own flags intact', async () => {
    const scratch = new Scratch();
    await scratch.succeed('llm', 'set', '--provider', 'openai', '--url', 'http://localhost/v1', '--model', 'tiny');
    const { out } = await scratch.succeed('llm', 'set', '--command', '--', './mine', '--json', '--model', '');
    expect(out).toContain('terms');
    expect(await scratch.json('llm', 'status')).toMatchObject({
      settings: null,
      command: { argv: [path.resolve('mine'), '--json', '--model', ''], packetKb: 100 },
    });
    await scratch.succeed('llm', 'off');
    expect(readerSummary(scratch.home)).toBeNull();
  });

  const endpoint = ['--provider', 'openai', '--model', 'tiny'];
  it.each([
    [endpoint, '--url'],
    [[...endpoint, '--url', 'localhost:8080'], 'http://'],
    [[...endpoint, '--url', 'http://me:key@localhost/v1'], 'no login'],
    [[...endpoint, '--url', 'http://localhost/v1', '--max-calls', 'many'], 'whole number'],
    [[...endpoint, '--command', 'mine'], 'cannot be used with'],
    [['--command', 'mine', '--packet-kb', '1'], 'packet size'],
    [['--command'], 'needs a program'],
    [['mine'], 'add --command'],
  ])('refuses %j', async (flags, cause) => {
    const { code, err } = await new Scratch().run('llm', 'set', ...flags);
    expect([code, err]).toEqual([2, expect.stringContaining(cause)]);
  });
});

describe('a command', () => {
  async function running(script: string, { args = [] as string[], timeoutSeconds = 60, maxCalls = 9 } = {}) {
    const { home, folder } = new Scratch();
    const file = path.join(folder, 'reader.cjs');
    fs.writeFileSync(file, `const fs = require('node:fs');\n${script}`);
    saveReaderCommand(home, { argv: [process.execPath, file, ...args], timeoutSeconds, maxCalls });
    const stop = new AbortController();
    const reader = await openReader({ home, notify: () => undefined }, stop.signal);
    return { read: (packet = 'Read.') => reader!.read(packet), stop };
  }
  const printing = (value: unknown) => `console.log(${JSON.stringify(JSON.stringify(value))});`;

  it('gets the packet and the schema in an empty folder, without a shell or Winnow’s key', async () => {
    vi.stubEnv('WINNOW_LLM_KEY', 'k-123');
    const { read } = await running(
      `const [word, schema, file] = process.argv.slice(2);
      console.log(JSON.stringify({
        packet: fs.readFileSync(0, 'utf8'), word, key: process.env.WINNOW_LLM_KEY ?? null,
        folder: process.cwd(), files: fs.readdirSync('.'),
        required: [schema, fs.readFileSync(file, 'utf8')].map((text) => JSON.parse(text).required),
      }));`,
      { args: ['$HOME; *', '{schema}', '{schema-file}'], maxCalls: 1 },
    );
    const packet = 'Küçük 🐝 '.repeat(20_000);
    const { folder, ...seen } = JSON.parse(await read(packet)) as { folder: string };
    const required = [['findings'], ['packet', 'findings']];
    expect(seen).toEqual({ packet, word: '$HOME; *', key: null, files: [], required });
    expect(fs.existsSync(path.dirname(folder))).toBe(false);
    await expect(read()).rejects.toThrow(/cap of 1 call/);
  });

  it.each(
    [
      { type: 'result', is_error: false, result: 'Done.', structured_output: JSON.parse(FOUND) as unknown },
      { type: 'result', result: FOUND },
      [{ type: 'system' }, { type: 'result', result: FOUND }],
    ].map((wrapper) => [wrapper]),
  )('is unwrapped from what Claude Code prints (%#)', async (wrapper) => {
    expect(await (await running(printing(wrapper))).read()).toBe(FOUND);
  });

  it.each([
    ['an error in a wrapper', printing({ type: 'result', is_error: true, result: 'Log in.' }), /failed: “Log in.”/],
    [
      'a failure',
      `${printing({ findings: [] })} console.error('No credit'); process.exitCode = 3;`,
      /exit 3.*No credit/,
    ],
    ['silence', '', /empty answer/],
    ['endless output', `(function more() { process.stdout.write('y'.repeat(1e6), more); })();`, /far more/],
  ])('gives no answer for %s', async (_, script, message) => {
    const reading = (await running(script)).read('Unread. '.repeat(50_000));
    await expect(reading).rejects.toThrow(message);
    await expect(reading).rejects.toBeInstanceOf(ReaderError);
  });

  it('is ended when its time is up', async () => {
    const { read } = await running('setTimeout(() => {}, 60_000);', { timeoutSeconds: 1 });
    await expect(read()).rejects.toThrow(/did not answer in 1 second/);
  });

  it('names a program that is not there', async () => {
    const scratch = new Scratch();
    await scratch.succeed('llm', 'set', '--command', scratch.path('gone'));
    expect((await scratch.run('llm', 'test')).out).toContain('gone cannot be run: it does not exist');
  });

  it.skipIf(process.platform === 'win32')('is ended by Stop, with what it started', async () => {
    // The helper holds a connection, whose end shows that it is gone.
    const server = net.createServer().listen(0, '127.0.0.1').unref();
    await once(server, 'listening');
    const helper = `require('net').connect(${(server.address() as net.AddressInfo).port}, '127.0.0.1')`;
    const { read, stop } = await running(`require('child_process').spawnSync(process.execPath, ['-e', "${helper}"]);`);
    const reading = read();
    const [socket] = (await once(server, 'connection')) as [net.Socket];
    const gone = once(socket.resume(), 'close');
    stop.abort();
    await expect(reading).rejects.toMatchObject({ code: 'cancelled' });
    await gone;
    server.close();
  });

  it('reads back as it is shown', () => {
    const word = fc.string({ unit: fc.constantFrom('a', ' ', '"', "'", '\\', '$', '\n') });
    fc.assert(
      fc.property(fc.array(word), (words) => {
        expect(wordsOf(lineOf(words))).toEqual(words);
      }),
    );
  });
});

it('offers the ways that the machine has, and shows no key', () => {
  const scratch = new Scratch({ '.lmstudio/settings.json': '{}' });
  for (const name of ['HOME', 'USERPROFILE', 'PATH']) vi.stubEnv(name, scratch.root);
  vi.stubEnv('OLLAMA_MODELS', '').stubEnv('OPENAI_API_KEY', '').stubEnv('ANTHROPIC_API_KEY', 'k-123');
  const codex = scratch.path(process.platform === 'win32' ? 'codex.exe' : 'codex');
  fs.writeFileSync(codex, '', { mode: 0o755 });
  const { endpoints, commands } = readerWays();
  const found = Object.fromEntries(endpoints.map(({ name, isFound }) => [name, isFound]));
  expect(found).toMatchObject({ Anthropic: true, OpenAI: false, 'LM Studio': true });
  expect(commands.map(({ argv }) => argv[0])).toContain(codex);
  expect(JSON.stringify(endpoints)).not.toContain('k-123');
});
