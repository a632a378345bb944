import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Lost } from '@shared/history';
import type { RunResult } from '@shared/runs';
import { type Contents, Scratch, tieredRoot } from '../../testing/scratch';
import { createApi } from '../api';

const MILL = 'memory/projects/mill.md';
const LOG = 'memory/daily/2026-12-20.md';
const RACE = '- The mill race is dredged every autumn.\n';
const SAILS = '- The sails are made of larch.\n';
const NOTE = `# Mill\n\n## Parts\n\n${SAILS}- The cap turns by hand.\n`;

async function seen(files: Contents = { [MILL]: NOTE }) {
  const scratch = tieredRoot(files);
  await scratch.plan();
  const api = createApi({ home: scratch.home, samples: '', emit: () => undefined });
  return { scratch, api, root: scratch.root };
}
const lost = (scratch: Scratch) => scratch.json<Lost>('lost', scratch.root);
const restore = (scratch: Scratch, ...args: string[]) => scratch.json<RunResult>('restore', scratch.root, ...args);

describe('restoring', () => {
  it('brings a deleted file back byte for byte, as a run that can be undone', async () => {
    const { scratch } = await seen({ [MILL]: Buffer.from(`\ufeff${NOTE.replaceAll('\n', '\r\n')}`, 'utf16le') });
    const before = scratch.contents();
    fs.rmSync(scratch.path('memory/projects'), { recursive: true });
    const after = scratch.contents();
    expect((await lost(scratch)).files).toMatchObject([{ path: MILL, by: 'outside' }]);
    expect(await restore(scratch, MILL)).toMatchObject({ code: 0, files: [MILL] });
    expect(scratch.contents()).toEqual(before);
    expect((await lost(scratch)).files).toEqual([]);
    expect(await restore(scratch, MILL)).toMatchObject({ code: 0, run: null });
    await scratch.undo();
    expect(scratch.contents()).toEqual(after);
    expect((await lost(scratch)).files).toHaveLength(1);
  });

  it('works on a root that was emptied', async () => {
    const { scratch } = await seen();
    for (const name of fs.readdirSync(scratch.root)) fs.rmSync(scratch.path(name), { recursive: true });
    const { files } = await lost(scratch);
    expect(files).toHaveLength(4);
    for (const file of files.toReversed()) await restore(scratch, file.path);
    expect(scratch.read(MILL)).toBe(NOTE);
    expect((await lost(scratch)).files).toEqual([]);
  });

  it('puts an old version beside newer text', async () => {
    const { scratch } = await seen();
    scratch.write({ [MILL]: 'Newer.\n' });
    const { lines } = await lost(scratch);
    await restore(scratch, MILL, '--from', lines[0]!.version.slice(0, 8));
    expect([scratch.read(MILL), scratch.read('memory/projects/mill.restored.md')]).toEqual(['Newer.\n', NOTE]);
  });

  it('puts a line back in its place, as previewed, and keeps what was written since', async () => {
    const { scratch, api, root } = await seen();
    scratch.write({ [MILL]: NOTE.replace(SAILS, '') + RACE });
    const [line] = (await api.lost({ root })).lines;
    expect(line).toMatchObject({ path: MILL, line: 5, text: 'The sails are made of larch.' });
    expect((await api.restorePreview({ root, ...line! })).diffs).toMatchObject([{ after: NOTE + RACE }]);
    await restore(scratch, MILL, '--line', '5');
    expect(scratch.read(MILL)).toBe(NOTE + RACE);
  });

  it('only ever adds, whichever lines went', async () => {
    const lines = [
      '# Mill',
      '',
      'Built in stone. Restored twice.',
      '',
      '## Parts',
      '',
      '- Cap',
      '  - Oak ribs',
      '- Sails',
    ];
    lines.push('', '## Staff', '', '| Name | Job |', '| --- | --- |', '| Ida | miller |', '| Tom | carter |');
    let seed = 7;
    for (let round = 0; round < 5; round++) {
      const { scratch, api, root } = await seen({ [MILL]: `${lines.join('\n')}\n` });
      const kept = lines.filter((line) => !line || (seed = (seed * 48271) % 2147483647) % 2);
      scratch.write({ [MILL]: `${kept.join('\n')}\n` });
      for (const line of (await api.lost({ root })).lines) await api.restore({ root, ...line });
      const left = [...kept];
      for (const line of scratch.read(MILL).split('\n')) if (line === left[0]) left.shift();
      expect(left).toEqual([]);
      expect(scratch.read(MILL)).toMatch(/^(?=.*Built in stone)(?=.*Oak ribs)(?=.*Ida)(?=.*Tom)/s);
    }
  });

  it('puts back all that is missing, in the file’s own form, though a journal has the line too', async () => {
    const crlf = (text: string) => text.replaceAll('\n', '\r\n');
    const { scratch } = await seen({ [MILL]: crlf(NOTE), [LOG]: SAILS });
    scratch.write({ [MILL]: crlf(`# Mill\n\n- The cap turns by hand.\n${RACE}`) });
    expect((await lost(scratch)).lines).toMatchObject([{ part: 'heading' }, { text: 'The sails are made of larch.' }]);
    expect(await restore(scratch, MILL, '--missing')).toMatchObject({ code: 0, files: [MILL] });
    expect(scratch.read(MILL)).toBe(crlf(NOTE + RACE));
    expect((await lost(scratch)).lines).toEqual([]);
    expect(await restore(scratch, MILL, '--missing')).toMatchObject({ code: 0, run: null });
    await scratch.undo();
    expect((await lost(scratch)).lines).toMatchObject([{ by: 'outside' }, { by: 'outside' }]);
  });

  it('counts as missing neither what moved to another file nor what a run removed', async () => {
    const { scratch } = await seen({ [MILL]: `${NOTE}- ~~The old hoist~~\n${RACE}${RACE}` });
    await scratch.maintain();
    scratch.write({ [MILL]: scratch.read(MILL).replace(SAILS, ''), 'memory/projects/sails.md': SAILS });
    expect(await restore(scratch, MILL, '--missing')).toMatchObject({ code: 0, run: null });
  });

  it('makes a file an earlier version again, as a run that can be undone', async () => {
    const { scratch, root } = await seen();
    scratch.write({ [MILL]: 'Newer.\n' });
    const { version } = (await lost(scratch)).lines[0]!;
    expect((await scratch.run('restore', root, MILL, '--replace')).code).toBe(2);
    await restore(scratch, MILL, '--replace', '--from', version);
    expect(scratch.read(MILL)).toBe(NOTE);
    await scratch.undo();
    expect(scratch.read(MILL)).toBe('Newer.\n');
  });

  it('refuses what it never saw, and a folder that now leads out of the root', async () => {
    const { scratch, root } = await seen();
    expect((await scratch.run('restore', root, '../plan.json')).err).toContain('never seen');
    expect((await scratch.run('restore', root, MILL, '--line', 'x')).code).toBe(2);
    const elsewhere = path.join(scratch.folder, 'elsewhere');
    fs.mkdirSync(elsewhere);
    fs.rmSync(scratch.path('memory/projects'), { recursive: true });
    fs.symlinkSync(elsewhere, scratch.path('memory/projects'));
    expect((await scratch.run('restore', root, MILL)).err).toContain('outside the root');
    expect(fs.readdirSync(elsewhere)).toEqual([]);
  });
});

describe('the timeline', () => {
  const twice = { 'MEMORY.md': `# Memory\n\n${RACE}`, [MILL]: NOTE + RACE };

  it('tells runs from outside changes, even one made just before an undo', async () => {
    const { scratch, api, root } = await seen(twice);
    const { run } = await scratch.maintain();
    expect((await api.undoability({ root, run: run! })).run).toBe('possible');
    scratch.append('MEMORY.md', '- Later.\n');
    await scratch.undo();
    const { entries } = await api.timeline({ root });
    expect(entries.map(({ kind }) => kind)).toEqual(['run', 'outside', 'run']);
    const [diff] = (await api.entryDiff({ root, entry: entries[1]!.id })).diffs;
    expect(diff!.after).toBe(`${diff!.before}- Later.\n`);
    expect((await api.undoability({ root, run: run! })).run).toBe('undone');
    expect(await api.timeline({ root, limit: 2 })).toMatchObject({ more: true });
  });

  it('shows one change of a run, and knows when a later edit blocks its undo', async () => {
    const { scratch, api, root } = await seen(twice);
    const run = (await scratch.maintain()).run!;
    const change = (await api.history({ root }))[0]!.changes.find(({ kind }) => kind === 'merge')!.id;
    const diff = (await api.entryDiff({ root, entry: run, change })).diffs.find(({ before }) =>
      before?.includes(RACE),
    )!;
    expect(diff.after).not.toContain(RACE);
    expect((await api.undoability({ root, run })).changes[change]).toBe('possible');
    fs.rmSync(scratch.path(diff.pathAfter!));
    expect((await api.undoability({ root, run })).changes[change]).toBe('blocked');
  });

  it('loses nothing in a rename, and masks secrets until asked', async () => {
    const { scratch, api, root } = await seen({ [MILL]: NOTE, 'memory/keys.md': '- password: Tr0ub4dor&3xyz\n' });
    fs.renameSync(scratch.path(MILL), scratch.path('memory/mill.md'));
    fs.rmSync(scratch.path('memory/keys.md'));
    const entry = (await api.timeline({ root })).entries[0]!;
    expect(entry.title).toBe('1 file deleted, 1 moved');
    const found = await api.lost({ root });
    expect(found).toMatchObject({ files: [{ path: 'memory/keys.md' }], lines: [] });
    const shown = [
      found,
      await api.entryDiff({ root, entry: entry.id }),
      await api.restorePreview({ root, path: 'memory/keys.md' }),
    ];
    expect(JSON.stringify(shown)).not.toContain('Tr0ub4dor');
    expect(JSON.stringify(await api.entryDiff({ root, entry: entry.id, reveal: true }))).toContain('Tr0ub4dor');
  });

  it('reads commits of a root inside a repository, and runs nothing that the repository names', async () => {
    const { scratch, api, root } = await seen();
    const git = (args: string[], input?: string) =>
      execFileSync('git', ['-c', 'user.name=Ida', '-c', 'user.email=ida@example.com', ...args], {
        ...{ cwd: scratch.folder, input, encoding: 'utf8' },
      }).trim();
    git(['init', '-q']);
    expect(await api.timeline({ root })).toMatchObject({ entries: [], problems: [] });
    git(['add', 'agent']);
    git(['commit', '-qm', 'Begin']);
    scratch.append(MILL, '- 磨坊\n');
    git(['commit', '-qam', 'Note the mill']);
    const signed = git(['cat-file', 'commit', 'HEAD']).replace(
      '\n\n',
      '\ngpgsig -----BEGIN PGP SIGNATURE-----\n x\n\n',
    );
    git(['update-ref', 'HEAD', git(['hash-object', '-t', 'commit', '-w', '--stdin'], signed)]);
    const [program, mark] = [path.join(scratch.folder, 'program'), path.join(scratch.folder, 'ran')];
    fs.writeFileSync(program, `#!/bin/sh\ntouch "${mark}"\n`, { mode: 0o755 });
    scratch.write({ '.gitattributes': '* diff=x filter=x\n' });
    for (const key of [
      'gpg.program',
      'diff.x.textconv',
      'diff.external',
      'filter.x.smudge',
      'core.fsmonitor',
      'core.pager',
    ])
      git(['config', key, program]);
    git(['config', 'log.showSignature', 'true']);

    const { entries, problems } = await api.timeline({ root });
    const commits = entries.filter(({ kind }) => kind === 'commit');
    expect(problems).toEqual([]);
    expect(commits).toMatchObject([
      { title: 'Note the mill', author: 'Ida', files: [{ path: MILL }] },
      { title: 'Begin' },
    ]);
    expect((await api.entryDiff({ root, entry: commits[0]!.id })).diffs).toMatchObject([
      { before: NOTE, after: `${NOTE}- 磨坊\n` },
    ]);
    expect((await api.entryDiff({ root, entry: commits[1]!.id })).diffs).toHaveLength(4);
    expect(fs.existsSync(mark)).toBe(false);
  });
});

it('follows a fact back through a move, a rewording and a merge to its journal line', async () => {
  const { scratch, api, root } = await seen({ [MILL]: NOTE, [LOG]: RACE });
  scratch.append(MILL, RACE + RACE);
  await scratch.maintain();
  scratch.write({ [MILL]: scratch.read(MILL).replace('autumn', 'spring') });
  await scratch.plan();
  fs.renameSync(scratch.path(MILL), scratch.path('memory/mill.md'));
  const line =
    scratch
      .read('memory/mill.md')
      .split('\n')
      .findIndex((each) => each.includes('spring')) + 1;
  const { steps } = await api.trail({ root, path: 'memory/mill.md', line });
  expect(steps.map(({ kind }) => kind)).toEqual(['moved', 'reworded', 'merged', 'written', 'journal']);
  expect(steps.at(-1)).toMatchObject({ at: '2026-12-20', quote: { line: 1 } });
});

it.each([
  ['other figures', 'The toll for grinding is £45.'],
  ['a denial', 'The toll for grinding is not £35.'],
  ['an end to it', 'The toll for grinding is no longer £35.'],
])('takes no journal line with %s for the source of a fact', async (_, line) => {
  const { api, root } = await seen({ [MILL]: '- The toll for grinding is £35.\n', [LOG]: `- ${line}\n` });
  expect((await api.trail({ root, path: MILL, line: 1 })).steps).toMatchObject([{ kind: 'seen' }]);
});

it('follows the sentence that was asked for, of those on one line', async () => {
  const text = 'The sails are made of larch.';
  const { api, root } = await seen({ [MILL]: `The mill race is dredged every autumn. ${text}\n`, [LOG]: RACE + SAILS });
  const { fact, steps } = await api.trail({ root, path: MILL, line: 1, text });
  expect([fact.text, steps.at(-1)?.quote]).toMatchObject([text, { path: LOG, line: 2 }]);
});

it('drops old versions first, then deleted files, and never what undo or today needs', async () => {
  const bulk = (word: string) => `# ${word}\n\n${word.repeat(2000)}\n`;
  const { scratch, api, root } = await seen({
    [MILL]: NOTE + RACE + RACE,
    'memory/gone.md': bulk('gone '),
    'memory/a.md': bulk('early'),
  });
  const original = scratch.read(MILL);
  const { run } = await scratch.maintain();
  fs.rmSync(scratch.path('memory/gone.md'));
  for (const word of ['later', 'final']) {
    await scratch.plan();
    scratch.write({ 'memory/a.md': bulk(word) });
  }
  const unavailable = async () => {
    const outside = (await api.timeline({ root })).entries.filter(({ kind }) => kind === 'outside');
    const diffs = await Promise.all(outside.map(({ id }) => api.entryDiff({ root, entry: id })));
    return diffs.map((diff) => diff.unavailable.length);
  };
  expect(await unavailable()).toEqual([0, 0, 0]);
  const { used, limit } = await api.snapshotUsage({ root });
  expect(limit).toBe(200_000_000);
  expect((await api.setSnapshotLimit({ root, limit: used - 5000 })).used).toBeLessThanOrEqual(used - 5000);
  expect(await unavailable()).toEqual([0, 1, 0]);
  await api.setSnapshotLimit({ root, limit: used - 15_000 });
  expect(await unavailable()).toEqual([1, 1, 0]);
  const least = await api.setSnapshotLimit({ root, limit: 0 });
  expect(least.used).toBe(least.needed);
  expect(await unavailable()).toEqual([1, 1, 1]);
  fs.rmSync(scratch.path('memory/a.md'));
  await api.setSnapshotLimit({ root, limit });
  expect(await restore(scratch, 'memory/a.md')).toMatchObject({ code: 0 });
  await scratch.undo(run!);
  expect(scratch.read(MILL)).toBe(original);
});

it('plans on when its snapshots are damaged, and says so', async () => {
  const { scratch, root } = await seen();
  const log = fs
    .readdirSync(scratch.home, { recursive: true, encoding: 'utf8' })
    .find((name) => name.endsWith('log.json'))!;
  fs.writeFileSync(path.join(scratch.home, log), '{');
  scratch.append(MILL, RACE);
  const { code, err } = await scratch.run('plan', root);
  expect([code, err]).toEqual([0, expect.stringContaining('log.json: it is damaged')]);
});

describe('a file that is renamed outside Winnow', () => {
  const WINDMILL = 'memory/projects/windmill.md';
  const TWICE = `${NOTE}${RACE}${RACE}`;

  it.each([
    ['as it is', (text: string) => text],
    ['and edited', (text: string) => text.replace('larch', 'ash')],
  ])('%s shows as renamed, and undo follows it', async (_, edit) => {
    const { scratch, api, root } = await seen({ [MILL]: TWICE });
    const { run } = await scratch.maintain();
    scratch.write({ [WINDMILL]: edit(scratch.read(MILL)) });
    fs.rmSync(scratch.path(MILL));
    expect((await api.undoability({ root, run: run! })).run).toBe('possible');
    expect((await api.timeline({ root })).entries[0]?.title).toBe(`${MILL} renamed to ${WINDMILL}`);
    expect((await lost(scratch)).files).toEqual([]);
    const { steps } = await api.trail({ root, path: WINDMILL, line: 6 });
    expect(steps.at(-1)?.quote).toMatchObject({ path: MILL, now: { path: WINDMILL, line: 6 } });
    expect(await scratch.undo()).toMatchObject({ code: 0, stale: [] });
    expect([scratch.read(WINDMILL), fs.existsSync(scratch.path(MILL))]).toEqual([edit(TWICE), false]);
  });

  it('is followed for a single change, through two names, and past a new file of its old name', async () => {
    const { scratch } = await seen({ [MILL]: TWICE });
    const { id } = (await scratch.plan()).proposals.find(({ kind }) => kind === 'merge')!;
    await scratch.maintain();
    fs.renameSync(scratch.path(MILL), scratch.path('memory/projects/between.md'));
    await scratch.plan();
    fs.renameSync(scratch.path('memory/projects/between.md'), scratch.path(WINDMILL));
    scratch.write({ [MILL]: '# Another mill\n' });
    expect(await scratch.undo('--only', id)).toMatchObject({ code: 0, applied: [id] });
    expect([scratch.read(WINDMILL), scratch.read(MILL)]).toEqual([TWICE, '# Another mill\n']);
  });

  it('is not one that only shares its headings, nor the log of another day', async () => {
    const { scratch } = await seen({ [MILL]: NOTE, [LOG]: RACE });
    for (const file of [MILL, LOG]) fs.rmSync(scratch.path(file));
    scratch.write({
      [WINDMILL]: '# Mill\n\n## Parts\n\n- The stones are French.\n',
      [LOG.replace('20.', '21.')]: `${RACE}- Rain.\n`,
    });
    expect((await lost(scratch)).files).toHaveLength(2);
  });
});

it('calls a dream one', async () => {
  const scratch = Scratch.ofSample('journal');
  const { root, home } = scratch;
  const api = createApi({ home, samples: '', emit: () => undefined });
  await scratch.succeed('dream', root, '--out', scratch.planFile);
  await scratch.apply('--approve', 'all', '--defer', 'all');
  expect((await api.timeline({ root })).entries[0]?.title).toMatch(/^Dream: /);
});
