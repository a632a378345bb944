import { expect, test } from 'vitest';
import { applyFilter, buildModel, excerptOf, neighboursOf, NO_FILTER, search } from './model';

const node = { path: 'MEMORY.md', line: 1, priority: 2, store: 'core', kind: 'fact', cluster: 0 };
const { memories } = buildModel({
  clusters: [{ name: 'Cider', size: 3 }],
  nodes: [
    { ...node, id: 'a', resonance: 1, text: '- **Cider** is pressed in 十月', created: '2026-03-03' },
    { ...node, id: 'b', resonance: 3, text: 'The press is oak', created: '2026-03-02', store: 'vault' },
    {
      ...node,
      id: 'c',
      resonance: 2,
      text: 'Bees…',
      fullText: `Bees ${'hum and '.repeat(30)}swarm in May`,
      headings: ['Meadow'],
      created: null,
      orphan: true,
    },
  ],
  edges: [
    { a: 'a', b: 'b', kind: 'temporal', strength: 0.4 },
    { a: 'b', b: 'a', kind: 'entity', strength: 0.6 },
  ],
});
const ids = (found: { id: string }[]) => found.map(({ id }) => id).join('');

test('a search needs every word, and lists matches in the text first', () => {
  expect(ids(search(memories, 'CIDER'))).toBe('abc');
  expect(ids(search(memories, 'press 十月'))).toBe('a');
});

test('a search reads headings and all of a long text, and a row shows the words that it found', () => {
  const found = search(memories, 'meadow swarm');
  expect(ids(found)).toBe('c');
  expect(excerptOf(found[0], 'meadow swarm')).toBe('…and hum and swarm in May');
});

test.each([
  [{ age: 'week' }, 'a'],
  [{ age: 'month' }, 'ba'],
  [{ age: 'undated' }, 'c'],
  [{ store: 'vault' }, 'b'],
  [{ store: 'core', mark: 'orphan' }, 'c'],
])('the filter %o leaves %s', (filter, left) => {
  expect(ids(applyFilter(memories, { ...NO_FILTER, ...filter }, '2026-03-10T12:00:00Z'))).toBe(left);
});

test('a neighbour is listed once, with its strongest link first', () => {
  expect([...neighboursOf(memories[0]).values()]).toEqual([['entity', 'temporal']]);
});
