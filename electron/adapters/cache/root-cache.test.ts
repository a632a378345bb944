import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { Scratch } from '../../testing/scratch';
import { RootCache } from './root-cache';

const LIMITS = { perRoot: 10_000, inAll: 25_000 };

function setUp() {
  const { home } = new Scratch();
  const folder = path.join(home, 'cache');
  const open = (root = '/a') => new RootCache(home, root, 'judgement', LIMITS);
  const store = (root: string, names: string[]) => {
    const cache = open(root);
    for (const name of names) cache.get([name], () => name.repeat(3000));
    cache.save();
  };
  const isKept = (root: string, name: string) => open(root).find([name]) !== undefined;
  const sizes = () => fs.readdirSync(folder).map((name) => fs.statSync(path.join(folder, name)).size);
  return { folder, open, store, isKept, sizes };
}

it('gives a later process what was saved, for the same basis only', () => {
  const { open } = setUp();
  const first = open();
  first.get(['claims', 1], () => ({ words: ['窑', 'kiln'] }));
  first.get(['claims', 2], () => [[1, 2]]);
  first.save();
  const later = open();
  expect([1, 2, 3].map((each) => later.get<unknown>(['claims', each], () => 'anew'))).toEqual([
    { words: ['窑', 'kiln'] },
    [[1, 2]],
    'anew',
  ]);
});

it('drops what was not used lately when a root outgrows its room', () => {
  const { store, isKept, sizes } = setUp();
  store('/a', ['a', 'b', 'c']);
  store('/a', ['c', 'd', 'e']);
  expect(['a', 'b', 'c', 'd', 'e'].filter((name) => isKept('/a', name))).toEqual(['c', 'd', 'e']);
  expect(sizes()[0]).toBeLessThanOrEqual(LIMITS.perRoot);
});

it('drops the roots that were not opened lately when all outgrow theirs', () => {
  const { folder, store, isKept } = setUp();
  for (const root of ['/a', '/b']) store(root, ['a', 'b', 'c']);
  for (const name of fs.readdirSync(folder)) fs.utimesSync(path.join(folder, name), 1000, 1000);
  store('/a', ['a']);
  store('/c', ['a', 'b', 'c']);
  expect(['/a', '/b', '/c'].filter((root) => isKept(root, 'a'))).toEqual(['/a', '/c']);
});
