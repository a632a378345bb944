import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { Scratch } from '../../../testing/scratch';
import type { Files } from '../../../testing/trees';
import { addDays } from '../../documents/dates';
import { ago, block, CLAIM, maintain, runOnce, TODAY } from './testing/maintain';

vi.setConfig({ testTimeout: 120_000 });

const ROOT = join(import.meta.dirname, '../../../samples/blocks');
const notes = readdirSync(ROOT, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.md'));
const SAMPLE = Object.fromEntries(
  notes.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(ROOT, path), 'utf8')]),
);

function expectImportsInStep(files: Files): void {
  const imported = files['CLAUDE.md']!.match(/(?<=^@)core\/.*/gm) ?? [];
  expect(imported.toSorted()).toEqual(
    Object.keys(files)
      .filter((path) => path.startsWith('core/'))
      .sort(),
  );
}

it('is detected on disk, exercises every rule, and is undone to the byte', async () => {
  const scratch = Scratch.ofSample('blocks');
  const before = scratch.contents();
  const { layout, proposals } = await scratch.plan();
  expect(layout).toBe('blocks');
  expect(new Set(proposals.map(({ kind }) => kind))).toEqual(
    new Set(['merge', 'mark', 'decay', 'prune', 'promote', 'demote', 'link']),
  );
  await scratch.maintain();
  expect((await scratch.plan()).proposals).toEqual([]);
  await scratch.undo();
  expect(scratch.contents()).toEqual(before);
});

it.each(['defer', 'a', 'b', 'both'] as const)('settles in one run with the answer %s', async (choice) => {
  expectImportsInStep((await maintain(SAMPLE, { answer: { choice } })).files);
});

it('reports each count with its list, and what remains', async () => {
  const { report } = await maintain(SAMPLE);
  expect(report).toContain('- Pruned: 2\n  - Delete “The coast road');
  expect(report).toContain('Blocks remaining: 7 in core, 13 in archival.');
});

it('keeps the imports in step for any subset, and needs no second run, on generated roots', async () => {
  const generated = fc.record({
    tier: fc.constantFrom('core', 'archival'),
    body: fc.constantFrom(
      CLAIM,
      `${CLAIM}\n\nFog is the worst.`,
      'Geese arrive over the marsh at dusk.',
      'Cards are copied twice.',
    ),
    fields: fc.record({
      type: fc.constantFrom('fact', 'pattern', 'insight'),
      confidence: fc.constantFrom('0.2', '0.3', '0.7', '0.85', '0.95'),
      source: fc.constantFrom('user', 'session'),
      updated: fc.constantFrom(ago(30), ago(31)),
      tags: fc.constantFrom('[]', '[x]', '[y]', '[x, y]'),
      project: fc.constantFrom('', 'marsh', 'harbour'),
    }),
  });
  const property = fc.asyncProperty(
    fc.array(generated, { minLength: 3, maxLength: 8 }),
    fc.nat(),
    async (blocks, mask) => {
      const root: Files = Object.fromEntries(
        blocks.map(({ tier, body, fields }, index) => [`${tier}/${index % 5}.md`, block(fields, body)]),
      );
      root['core/anchor.md'] = block({ type: 'fact' }, 'Ilse works alone.');
      root['CLAUDE.md'] = Object.keys(root)
        .filter((path) => path.startsWith('core/'))
        .map((path) => `@${path}\n`)
        .join('');
      const { plan, files } = await maintain(root);
      expectImportsInStep(files);
      const chosen = plan.proposals.filter((_, index) => (mask >> index) & 1);
      const subset = await runOnce(root, { approves: ({ id }) => chosen.some((each) => each.id === id) });
      expectImportsInStep(subset.files);
      expect(subset.applied).toEqual(
        expect.arrayContaining(chosen.filter(({ requires }) => !requires.length).map(({ id }) => id)),
      );
    },
  );
  await fc.assert(property, { seed: 1225, numRuns: 60 });
});

it('decays once in 31 days and deletes nothing protected, in a year of daily runs', async () => {
  const lasting = {
    'core/fact.md': block({ type: 'fact' }, 'Ilse works alone.'),
    'core/pinned.md': block({ pinned: 'true', confidence: '0.2' }, 'Never lure birds.'),
  };
  let files: Files = {
    ...lasting,
    'core/stated.md': block({ source: 'user', confidence: '1', updated: TODAY }),
    'core/guessed.md': block({}, 'Geese arrive at dusk.'),
  };
  const decays: number[] = [];
  for (let day = 0; day < 365; day++) {
    const run = await runOnce(files, { today: addDays(TODAY, day) });
    files = run.files;
    if (run.plan.proposals.some(({ kind, title }) => kind === 'decay' && title.includes('Microphones')))
      decays.push(day);
  }
  expect(decays).toEqual([31, 62, 93, 124, 155, 186, 217, 248, 279]);
  const faded = {
    source: 'demotion',
    confidence: '0.1',
    updated: addDays(TODAY, 279),
    last_confirmed: TODAY,
    origin: 'user',
  };
  expect(files).toEqual({ ...lasting, 'archival/stated.md': block(faded) });
});
