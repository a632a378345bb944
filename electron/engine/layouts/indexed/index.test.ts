import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { maintainerOf, note, ofKind } from '../../../testing/maintainer';
import { Scratch } from '../../../testing/scratch';
import type { Files } from '../../../testing/trees';
import { addDays } from '../../documents/dates';
import { indexed } from '.';

const { maintain, runOnce } = maintainerOf(indexed);
const KILN = note(
  { name: 'kiln', description: 'Rule: fire dry', type: 'project' },
  '- The kiln needs two hours to cool.',
);
const POINTER = '- [Kiln](project_kiln.md) — firing\n';

function listing(length: number): Files {
  const names = Array.from({ length }, (_, number) => `pot${number}`);
  return {
    'MEMORY.md': names.map((name) => `- [${name}](${name}.md)\n`).join(''),
    ...Object.fromEntries(names.map((name) => [`${name}.md`, `# ${name}\n`])),
  };
}

test.each([
  [['memory.md', '窑 notes.md'], true],
  [['MEMORY.md'], true],
  [['MEMORY.md', 'README.md'], false],
  [['MEMORY.md', 'notes.md', 'package.json'], false],
  [['notes.md'], false],
])('detects %j: %s', (names, expected) => {
  expect(indexed.detect({ list: () => names.map((name) => ({ name, isFolder: false })), head: () => '' })).toBe(
    expected,
  );
});

describe('links', () => {
  test('lists an orphan beside its type, in the style of the index', async () => {
    const { files, plan } = await maintain({
      'memory.md': '## Work\n* [Clay](project_clay.md): stock\n\n## Other\n',
      'project_clay.md': 'Stoneware only.\n',
      '窑 notes.md': KILN,
      'empty.md': '',
      'archive/old.md': 'Gas firing.\n',
    });
    expect(files['memory.md']).toContain('stock\n* [Kiln](窑%20notes.md): Rule: fire dry\n\n## Other');
    expect(plan.findings.map(({ kind, path }) => [kind, path])).toEqual([['orphan', '窑 notes.md']]);
  });

  test.each([
    ['a renamed file', '- [Kiln](kiln.md) — firing\n'],
    ['a lost file', `${POINTER}- [Wheel](wheel.md) — speeds\n`],
    ['a second pointer', `${POINTER}- [Kiln](project-kiln.md)\n`],
  ])('mends %s', async (_, index) => {
    expect((await maintain({ 'MEMORY.md': index, 'project_kiln.md': KILN })).files['MEMORY.md']).toBe(POINTER);
  });

  test('resolves wikilinks by stem or name, and only flags one to an unwritten note', async () => {
    const { plan } = await maintain({
      'MEMORY.md': POINTER,
      'project_kiln.md': `${KILN}[[kiln]] [[project-kiln]] [[glaze]]\n`,
    });
    expect(plan.proposals).toEqual([]);
    expect(plan.findings.map(({ message }) => message)).toEqual([expect.stringContaining('glaze')]);
  });
});

describe('merging', () => {
  const SHARED = '- Never fire wet clay in the kiln.\n- Wear gloves when unloading the shelves.\n';
  const twins = { 'MEMORY.md': `${POINTER}- [Firing](firing.md)\n`, 'project_kiln.md': KILN + SHARED };

  test('makes one proposal of a file saved twice, and keeps what only the copy says', async () => {
    const run = await maintain({ ...twins, 'firing.md': `${SHARED}- Cones are in the drawer.\n` });
    expect(ofKind(run, 'merge')).toHaveLength(1);
    expect(run.files).toEqual({
      'MEMORY.md': POINTER,
      'project_kiln.md': `${KILN}${SHARED}- Cones are in the drawer.\n`,
    });
  });

  test('never deletes a pinned file', async () => {
    expect((await maintain({ ...twins, 'firing.md': note({ pinned: 'true' }, SHARED) })).files['firing.md']).toContain(
      SHARED,
    );
  });

  test('lets a hook repeat its file', async () => {
    const index = '- [Kiln](project_kiln.md) — Never fire wet clay in the kiln.\n';
    expect((await maintain({ ...twins, 'MEMORY.md': index })).plan.proposals).toEqual([]);
  });
});

describe('the budget', () => {
  test.each([
    [200, 0, 200],
    [201, 1, 160],
  ])('%i lines give %i moves, which leave %i', async (length, moves, after) => {
    const run = await maintain(listing(length));
    expect(ofKind(run, 'demote')).toHaveLength(moves);
    expect(run.plan.budget).toEqual({ unit: 'lines', limit: 200, before: length, after });
  });

  test.each([
    ['characters', 25_000, 0, {}],
    ['characters', 25_001, 1, {}],
    ['characters', 1001, 1, { indexCharacters: 1000 }],
    ['bytes', 25_000, 0, { indexBytes: 25_000 }],
    ['bytes', 25_001, 1, { indexBytes: 25_000 }],
    ['bytes', 90_000, 0, { indexBytes: 90_000 }],
  ])('%s: %i give %i moves with %j', async (unit, size, moves, thresholds) => {
    const room = size - (unit === 'bytes' ? Buffer.byteLength(POINTER + '窑') - 1 : POINTER.trimEnd().length);
    const hook = 'firing; 窑'.padEnd(room + 'firing'.length, unit === 'bytes' ? 'x' : '窑');
    const files = { 'MEMORY.md': POINTER.replace('firing', hook), 'project_kiln.md': KILN };
    const run = await maintain(files, { thresholds });
    expect(ofKind(run, 'demote')).toHaveLength(moves);
    expect(run.files[moves ? 'project_kiln.md' : 'MEMORY.md']).toContain(hook);
    expect(run.plan.budget).toMatchObject({ unit, before: size });
  });

  test('counts neither front matter nor block comments', async () => {
    const index = [
      '---\nname: x\n---\n\n<!-- top -->\n\nStart\n\n<!-- a\nb -->\n\n\n- one\n<!-- between -->\n- two <!-- inline -->\n',
      '  <!-- nested -->\n\ntext\n<!-- c --> rest\n\n  <!-- indented -->\n```\n<!-- code -->\n```\n<!-- open\nEnd\n\n',
    ].join('');
    const seen =
      'Start\n\n- one\n- two <!-- inline -->\n  <!-- nested -->\n\ntext\n rest\n\n```\n<!-- code -->\n```\n<!-- open\nEnd';
    const used = async (thresholds = {}) => (await runOnce({ 'MEMORY.md': index }, { thresholds })).plan.budget?.before;
    expect([await used(), await used({ indexCharacters: 200 })]).toEqual([seen.split('\n').length, seen.length]);
  });

  test('says so when pinned lines cannot fit', async () => {
    const { plan } = await maintain(
      { 'MEMORY.md': note({ pinned: 'true' }, '- 甲\n- 乙') },
      { thresholds: { indexLines: 1 } },
    );
    expect(plan.proposals).toEqual([]);
    expect(plan.findings[0]?.message).toContain('will not fit');
  });

  test('a year of daily runs on a growing memory loses no file and keeps the index within its limit', async () => {
    let files = listing(5);
    for (let day = 0; day < 365; day++) {
      if (day % 14 === 0) files[`bowl${day}.md`] = `# Bowl${day}\n`;
      const run = await runOnce(files, { today: addDays('2026-01-01', day), thresholds: { indexLines: 10 } });
      expect(run.files).toMatchObject(
        Object.fromEntries(Object.entries(files).filter(([path]) => /^(pot|bowl)/.test(path))),
      );
      expect(run.plan.budget?.after).toBeLessThanOrEqual(10);
      if (day % 14) expect(run.plan.proposals).toEqual([]);
      files = run.files;
    }
  });
});

describe('the sample', () => {
  test('needs every kind of change, then fits, and is undone to the byte', async () => {
    const root = Scratch.ofSample('index');
    const before = root.contents();
    const { layout, proposals, contradictions, budget } = await root.plan();
    expect(layout).toBe('index');
    expect(new Set(proposals.map(({ kind }) => kind))).toEqual(
      new Set(['merge', 'absolutize', 'archive', 'repair', 'index', 'demote']),
    );
    expect(contradictions.length).toBeGreaterThan(1);
    expect([budget?.before, budget?.after].map((lines = 0) => lines > 200)).toEqual([true, false]);
    await root.maintain();
    expect((await root.plan()).proposals).toEqual([]);
    await root.undo();
    expect(root.contents()).toEqual(before);
  });

  test('corrects a hook that its file has outdated, and keeps the link', async () => {
    const { files } = await runOnce(
      {
        'MEMORY.md': '- [Kiln](project_kiln.md) — the kiln controller listens on port 4100\n',
        'project_kiln.md': '- The kiln controller listens on port 4200.\n',
      },
      { answer: { choice: 'b' } },
    );
    expect(files['MEMORY.md']).toBe('- [Kiln](project_kiln.md) — the kiln controller listens on port 4200\n');
  });

  test('gives an outdated hook and description the words of the body', async () => {
    const [old, now] = ['The kiln vent is enabled', 'The kiln vent is no longer enabled'];
    const { files } = await maintain(
      { 'MEMORY.md': POINTER.replace('firing', old), 'project_kiln.md': note({ description: old }, `- ${now}.`) },
      { answer: { choice: 'b' } },
    );
    expect(files).toEqual({
      'MEMORY.md': POINTER.replace('firing', now),
      'project_kiln.md': note({ description: now }, `- ${now}.`),
    });
  });

  test('any subset kills no link, and one more run finishes the work', async () => {
    const contents = Object.entries(Scratch.ofSample('index').contents()).filter(([path]) => path.endsWith('.md'));
    const files = Object.fromEntries(contents.map(([path, text]) => [path, Buffer.from(text, 'latin1').toString()]));
    await fc.assert(
      fc.asyncProperty(fc.func(fc.boolean()), async (approves) => {
        const first = await runOnce(files, { approves: ({ id }) => approves(id) });
        expect((await maintain(first.files)).plan.budget?.after).toBeLessThanOrEqual(200);
      }),
      { seed: 7, numRuns: 6 },
    );
  });
});
