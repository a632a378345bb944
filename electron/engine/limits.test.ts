import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readSnapshot } from '../adapters/disk/snapshot';
import { Scratch, tieredRoot } from '../testing/scratch';
import { parseDocument } from './documents/parse';
import { LIMITS, RootMeter } from './limits';

const lines = (amount: number, line: (index: number) => string) =>
  Array.from({ length: amount }, (_, index) => `${line(index)}\n`).join('');

describe('a file past a limit', () => {
  it.each([
    ['16 MB', 'a'.repeat(LIMITS.file.bytes + 1)],
    ['1,000,000 lines', '\n'.repeat(LIMITS.file.lines + 1)],
  ])('of %s is left alone, and the others are maintained', async (limit, huge) => {
    const scratch = new Scratch({ 'MEMORY.md': '- The kiln is blue.\n'.repeat(2), 'memory/huge.md': huge });
    const { code, findings } = await scratch.plan();
    expect(code).toBe(0);
    expect(findings.find(({ path }) => path === 'memory/huge.md')?.message).toContain(limit);
    await scratch.apply('--approve', 'all', '--direct');
    expect(scratch.read('MEMORY.md')).toBe('- The kiln is blue.\n');
    expect(scratch.read('memory/huge.md') === huge).toBe(true);
  });

  it.each(['journal', 'index', 'tiered'])('halts the run when it is the index of a %s root', async (layout) => {
    const scratch = tieredRoot();
    fs.truncateSync(scratch.path('MEMORY.md'), LIMITS.file.bytes + 1);
    const { code, err } = await scratch.run('plan', scratch.root, '--layout', layout);
    expect(code).toBe(3);
    expect(err).toMatch(/MEMORY\.md.*16 MB/s);
  });
});

describe('a root past a limit', () => {
  it.each([
    ['files', 2],
    ['bytes', 8],
    ['lines', 4],
  ])('of %s halts while it is read', (unit, held) => {
    const { root } = new Scratch({ 'a.md': 'a\nb\n', 'b.md': 'c\nd\n' });
    const read = (most: number) => readSnapshot(root, undefined, new RootMeter(root, { ...LIMITS.root, [unit]: most }));
    expect(read(held).files).toHaveLength(2);
    expect(() => read(held - 1)).toThrow(/past Winnow's limit \(reached at [ab]\.md\)/);
  });

  it('of statements exits with 3, and names the file', { timeout: 60_000 }, async () => {
    const scratch = new Scratch({
      'MEMORY.md': '# Memory\n',
      'memory/a.jsonl': '{}\n'.repeat(LIMITS.root.statements + 1),
    });
    const { code, err } = await scratch.run('plan', scratch.root);
    expect(code).toBe(3);
    expect(err).toMatch(/500,000 statements.*memory\/a\.jsonl/);
  });
});

it.each([
  ['nesting', lines(65, (n) => `${' '.repeat(n)}k:`), /nested more than 64/],
  ['aliases', `a: &a 1\n${lines(101, (n) => `k${n}: *a`)}`, /more than 100 aliases/],
  ['aliases of aliases', `k0: &k0 [1]\n${lines(30, (n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}, *k${n}]`)}`, /alias/],
  ['lines', lines(2001, (n) => `k${n}: 1`), /more than 2000 lines/],
  ['size', `a: ${'b'.repeat(70_000)}\n`, /64 KB/],
])('reports front matter past its limit of %s, and reads the body', (_, yaml, message) => {
  const { frontMatter, problems, statements } = parseDocument('a.md', `---\n${yaml}---\n- Rye\n`);
  expect(frontMatter).toBeNull();
  expect(problems[0]?.message).toMatch(message);
  expect(statements.at(-1)?.text).toBe('Rye');
});

it('reads bullets past the deepest nesting as siblings', () => {
  const { statements } = parseDocument(
    'a.md',
    lines(200, (n) => `${' '.repeat(n)}- Level ${n}`),
  );
  expect(statements).toHaveLength(200);
  expect(statements.at(-1)?.parents).toHaveLength(LIMITS.bulletNesting - 1);
});

describe.each(['journal', 'index', 'tiered'])('a %s root of an extreme shape', (layout) => {
  it.each([
    ['long lines', lines(4, (n) => `- ${['rye flour ', '[a]([ ', '`a `` ', '窑炉很热'][n]?.repeat(3000)}`)],
    ['many bullets', lines(400, (n) => `- Shelf ${n} in the cellar holds the sealed jar of batch ${n * 7}.`)],
    ['identical lines', lines(1000, () => '- The kiln is blue.')],
  ])('is maintained and restored: %s', { timeout: 60_000 }, async (_, body) => {
    const scratch = tieredRoot({ 'MEMORY.md': `# Memory\n\n${body}` });
    const before = scratch.contents();
    await scratch.plan('--layout', layout, '--analysis', 'builtin');
    expect((await scratch.apply('--approve', 'all', '--defer', 'all', '--direct')).code).toBe(0);
    expect(scratch.read('MEMORY.md').length).toBeLessThan(body.length);
    expect((await scratch.undo('--direct')).code).toBe(0);
    expect(scratch.contents()).toEqual(before);
  });
});
