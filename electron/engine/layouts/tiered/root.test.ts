import { describe, expect, it } from 'vitest';
import { nameOf } from '../../tree/paths';
import { detect, preflight, timeZone } from './root';
import { type Files, maintain, note, treeOf } from './testing/maintain';

function detects(files: Files) {
  const tree = treeOf(files);
  return detect({
    list: (folder) =>
      tree.paths(folder).map((path) => {
        const parts = path.slice(folder ? folder.length + 1 : 0).split('/');
        return { name: nameOf(parts[0]!), isFolder: parts.length > 1 };
      }),
    head: (path) => files[path] ?? null,
  });
}

describe('detection', () => {
  it.each<[string, Files, boolean]>([
    ['RULES.md', { 'RULES.md': '', 'memories/people/a.md': '' }, true],
    ['a root prefix', { 'MEMORY.md': '---\nroot_prefix: a/\n---\n', 'memory/a.md': '' }, true],
    ['a daily folder', { 'memory/daily/2026-01-01.md': '' }, true],
    ['a daily folder beside AGENTS.md', { 'AGENTS.md': '', 'memory/daily/2026-01-01.md': '' }, false],
    ['a daily folder beside journals', { 'memory/2026-01-02.md': '', 'memory/daily/2026-01-01.md': '' }, false],
    ['no memory folder', { 'RULES.md': '', 'MEMORY.md': '' }, false],
  ])('with %s', (_, files, expected) => {
    expect(detects(files)).toBe(expected);
  });
});

describe('preflight', () => {
  const whole = { 'MEMORY.md': '# M\n', 'SOUL.md': '# S\n', 'RULES.md': '# R\n' };

  it.each(Object.keys(whole))('halts without %s, and names the remedy', (name) => {
    const tree = treeOf(Object.fromEntries(Object.entries(whole).filter(([path]) => path !== name)));
    expect(() => preflight(tree, '/pippin')).toThrow(new RegExp(`^/pippin/${name} is missing.*Restore it`));
  });

  it('halts on an index that is not text, or whose front matter is malformed', () => {
    expect(() => preflight(treeOf({ ...whole, 'MEMORY.md': 'a\0b' }), '/p')).toThrow('/p/MEMORY.md cannot be read');
    expect(() => preflight(treeOf({ ...whole, 'MEMORY.md': '---\ntitle: M\n# M\n' }), '/p')).toThrow('never closed');
  });
});

it('reads the time zone from IDENTITY.md', () => {
  expect(timeZone(treeOf({ 'IDENTITY.md': '- **Time zone:** Pacific/Auckland\n' }))).toBe('Pacific/Auckland');
  expect(timeZone(treeOf({ 'IDENTITY.md': '- **Time zone:** Middle/Earth\n' }))).toBeUndefined();
});

it.each([
  ['/srv/agents/pippin/', 'memories/'],
  ['agents/pippin/', 'memories/'],
  ['agents/pippin/memories/', ''],
])('keeps links relative to the root prefix %s', async (prefix, lead) => {
  const { files } = await maintain({
    'MEMORY.md': note({ root_prefix: prefix }, `# Memory\n\n- [Roof](${lead}projects/roof.md) — slates`),
    'memories/projects/roof.md': note({ status: 'completed' }, '# Roof'),
  });
  expect(files['MEMORY.md']).toContain(`- [Roof](${lead}projects/archive/roof.md) — slates (completed)`);
});
