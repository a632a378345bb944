import { expect, it } from 'vitest';
import { ofKind } from '../../../testing/maintainer';
import { ago, block, CLAIM, maintain, summary } from './testing/maintain';

const BREADTH = { ...summary(50, 'Packed.', '[gear]'), ...summary(60, 'Unpacked.', '[Gear]') };
const OTHER = 'Geese arrive over the marsh at dusk.';

it.each<[string, Record<string, string>, string | undefined]>([
  ['archival', { confidence: '0.85' }, 'core'],
  ['archival', { confidence: '0.84' }, 'archival'],
  ['archival', { confidence: '0.9', type: 'preference' }, 'archival'],
  ['archival', { confidence: '0.9', updated: ago(31) }, 'archival'],
  ['core', { confidence: '0.7' }, 'core'],
  ['core', { confidence: '0.69' }, 'archival'],
  ['core', { confidence: '0.8', updated: ago(31) }, 'core'],
  ['core', { confidence: '0.79', updated: ago(31) }, 'archival'],
  ['core', { confidence: '0.5', type: 'fact' }, 'core'],
  ['core', { confidence: '0.1', pinned: 'true' }, 'core'],
  ['archival', { confidence: '0.3' }, 'archival'],
  ['archival', { confidence: '0.29' }, undefined],
  ['archival', { confidence: '0.4', updated: ago(31) }, 'archival'],
  ['core', { confidence: '0.3', updated: ago(31) }, undefined],
  ['core', { confidence: '0.1', source: 'user' }, 'archival'],
  ['archival', { confidence: '0.1', origin: 'user' }, 'archival'],
])('takes a block in %s with %o to %s', async (tier, fields, expected) => {
  const { files } = await maintain({ [`${tier}/a.md`]: block(fields), ...BREADTH });
  expect(Object.keys(files).find((path) => path.endsWith('/a.md'))).toBe(expected && `${expected}/a.md`);
});

it.each([
  ['one summary', summary(50, CLAIM, '[gear]'), 0],
  ['two that restate it', { ...summary(50, CLAIM), ...summary(60, CLAIM) }, 1],
  ['a block of its own project', { 'archival/b.md': block({ project: 'marsh' }, OTHER) }, 0],
  ['a block of another project', { 'archival/b.md': block({ project: 'harbour' }, OTHER) }, 1],
])('counts breadth from %s', async (_, others, promotions) => {
  const run = await maintain({ 'archival/a.md': block({ confidence: '0.9', project: 'marsh' }), ...others });
  expect(ofKind(run, 'promote')).toHaveLength(promotions);
});

it('moves without overwriting, keeps the user’s protection, and writes imports in the file’s style', async () => {
  const { files } = await maintain({
    'claude.md': '- @./core/my\\ note.md\n\n```\n@core/example.md\n```\n',
    'core/my note.md': block({ confidence: '0.5', source: 'user' }, OTHER),
    'archival/my note.md': block({ confidence: '0.9' }),
    ...BREADTH,
  });
  expect(files['claude.md']).toBe('- @./core/my\\ note-02.md\n\n```\n@core/example.md\n```\n');
  expect(files['core/my note-02.md']).toBe(block({ confidence: '0.9', source: 'promotion' }));
  expect(files['archival/my note.md']).toBe(block({ confidence: '0.5', source: 'demotion', origin: 'user' }, OTHER));
});

it('adds no import to a persona that has none', async () => {
  const { files } = await maintain({
    'CLAUDE.md': '# Wren\n',
    'archival/a.md': block({ confidence: '0.9' }),
    ...BREADTH,
  });
  expect(files['CLAUDE.md']).toBe('# Wren\n');
});

it('goes on importing after it removed the last import', async () => {
  const { files, ledger } = await maintain({
    'CLAUDE.md': '# Wren\n@core/b.md\n',
    'core/b.md': block({ confidence: '0.5' }, OTHER),
  });
  const later = await maintain({ ...files, 'archival/a.md': block({ confidence: '0.9' }), ...BREADTH }, { ledger });
  expect(later.files['CLAUDE.md']).toBe('# Wren\n\n@core/a.md\n');
});
