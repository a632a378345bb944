import fs from 'node:fs';
import path from 'node:path';
import { expect, it, vi } from 'vitest';
import { Scratch } from '../../../testing/scratch';
import { cachedInference } from './cached-inference';
import { keyOf, RowStore } from './row-store';

function setUp() {
  const { home } = new Scratch();
  const models = {
    embed: vi.fn((texts: string[]) => Promise.resolve(texts.map((text) => Float32Array.of(text.length, 0.1)))),
  };
  const files = () =>
    fs
      .readdirSync(home, { recursive: true, encoding: 'utf8' })
      .map((name) => path.join(home, name))
      .filter((file) => fs.statSync(file).isFile());
  return { home, models, files, open: () => cachedInference(models, home) };
}

it('computes each input once, and answers the same from the cache', async () => {
  const { models, open } = setUp();
  const ask = () => open().embed(['three', 'a', 'three']);
  const first = await ask();
  expect(await ask()).toEqual(first);
  expect(first.map(([length]) => length)).toEqual([5, 1, 5]);
  expect(models.embed.mock.calls.map(([texts]) => texts)).toEqual([['a', 'three']]);
});

it('stores no text, for its owner only', async () => {
  const { open, files } = setUp();
  await open().embed(['the door code']);
  expect(fs.readFileSync(files()[0]!, 'latin1')).not.toContain('door');
  if (process.platform !== 'win32') expect(fs.statSync(files()[0]!).mode & 0o777).toBe(0o600);
});

it('keeps what was computed before a failure', async () => {
  const { models, open } = setUp();
  const texts = Array.from({ length: 300 }, (_, index) => `text ${index}`);
  models.embed.mockImplementationOnce(models.embed.getMockImplementation()!).mockRejectedValueOnce(new Error('crash'));
  await expect(open().embed(texts)).rejects.toThrow('crash');
  expect(await open().embed(texts)).toHaveLength(300);
  expect(models.embed.mock.calls.map(([asked]) => asked.length)).toEqual([256, 44, 44]);
});

it.each([
  ['cut short', (bytes: Buffer) => bytes.subarray(0, 9)],
  ['altered', (bytes: Buffer) => bytes.fill(7, bytes.length - 1)],
])('computes again what was %s', async (_, damage) => {
  const { models, open, files } = setUp();
  const vectors = await open().embed(['one']);
  for (const file of files()) fs.writeFileSync(file, damage(fs.readFileSync(file)));
  expect(await open().embed(['one'])).toEqual(vectors);
  expect(await open().embed(['one'])).toEqual(vectors);
  expect(models.embed).toHaveBeenCalledTimes(2);
});

it('still answers when it cannot save', async () => {
  const { home, open } = setUp();
  fs.writeFileSync(home, 'not a folder');
  expect(await open().embed(['one'])).toEqual([Float32Array.of(3, 0.1)]);
});

it('merges the segments of several writers, and forgets the oldest rows beyond its limit', () => {
  const { home, files } = setUp();
  const keys = ['a', 'b', 'c', 'd'].map(keyOf);
  const writers = keys.map(() => new RowStore(home));
  for (const [index, key] of keys.entries()) {
    writers[index]!.add([[key, Float32Array.of(index)]]);
    if (index === 0) fs.utimesSync(files()[0]!, 1, 1);
  }
  const valuesIn = (store: RowStore) => keys.map((key) => store.get(key)?.[0]);
  expect(valuesIn(new RowStore(home, { segments: 2, rows: 3 }))).toEqual([0, 1, 2, 3]);
  expect(files()).toHaveLength(1);
  expect(valuesIn(new RowStore(home))).toEqual([undefined, 1, 2, 3]);
});
