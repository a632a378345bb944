import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Scratch, tieredRoot } from '../../testing/scratch';

const TWICE = '- The mill race is dredged every autumn.\n';
const MILL = 'memory/projects/mill.md';
const LOG = 'memory/daily/2026-11-02.md';

const withDuplicate = () =>
  tieredRoot({ 'MEMORY.md': `# Memory\n\n${TWICE}`, [MILL]: `# Mill\n\n${TWICE}- Sails are larch.\n` });
const withConflict = (files = {}) =>
  tieredRoot({
    'MEMORY.md': '# Memory\n\n- **Millstone diameter:** 120 cm\n- Flour is sold on site.\n',
    [MILL]: '# Mill\n\n- **Millstone diameter:** 140 cm\n',
    [LOG]: '- Oiled the gears.\n',
    ...files,
  });
const mergeIn = async (scratch: Scratch) =>
  (await scratch.plan()).proposals.find(({ kind }) => kind === 'merge')?.id ?? '';

describe('a root that changes after the plan', () => {
  it('keeps a line that the agent appended, and voids nothing', async () => {
    const scratch = withDuplicate();
    const id = await mergeIn(scratch);
    scratch.append(MILL, '- The cap turns by hand.\n');
    expect(await scratch.apply('--approve', id)).toMatchObject({ code: 0, applied: [id] });
    expect(scratch.read(MILL)).toBe('# Mill\n\n- Sails are larch.\n- The cap turns by hand.\n');
  });

  it('leaves a duplicate alone when its twin has gone, and does the rest', async () => {
    const scratch = withDuplicate();
    scratch.write({ [LOG]: '- Oiled the gears.\n' });
    const id = await mergeIn(scratch);
    scratch.write({ 'MEMORY.md': '# Memory\n' });
    expect(await scratch.apply('--approve', 'all')).toMatchObject({
      code: 4,
      stale: [id],
      files: expect.arrayContaining([LOG]) as string[],
    });
    expect(scratch.read(MILL)).toContain(TWICE);
  });
});

describe('a contradiction', () => {
  it('keeps MEMORY.md as it is while open, and lets independent work apply', async () => {
    const scratch = Scratch.ofSample('tiered');
    const index = scratch.read('MEMORY.md');
    const { proposals } = await scratch.plan();
    const { applied, held, code } = await scratch.apply('--approve', 'all');
    expect([code, scratch.read('MEMORY.md')]).toEqual([0, index]);
    expect(held).toEqual(expect.arrayContaining(proposals.filter(({ heldBy }) => heldBy.length).map(({ id }) => id)));
    expect(proposals.filter(({ id, kind }) => kind === 'fold' && applied.includes(id))).not.toEqual([]);
  });

  it('is settled by correcting the side that lost', async () => {
    const scratch = withConflict();
    const { id, a } = (await scratch.plan()).contradictions[0]!;
    await scratch.apply('--approve', 'all', '--resolve', `${id}=${a.path === MILL ? 'a' : 'b'}`);
    expect(scratch.read('MEMORY.md')).toContain('- **Millstone diameter:** 140 cm\n');
    expect(await scratch.plan()).toMatchObject({ contradictions: [], proposals: [] });
  });

  it('takes no text from a decision', async () => {
    const decision = 'memory/decisions/stones.md';
    const scratch = withConflict({ [MILL]: '# Mill\n', [decision]: '# Stones\n\n- **Millstone diameter:** 140 cm\n' });
    const { id, a } = (await scratch.plan()).contradictions[0]!;
    await scratch.apply('--resolve', `${id}=${a.path === decision ? 'b' : 'a'}`);
    expect(scratch.read(decision)).toMatch(/~~.*140.*~~/);
    expect((await scratch.plan()).contradictions).toEqual([]);
  });

  it('is only recorded when the answer goes against an identity file', async () => {
    const rules = '# Rules\n\n- **Millstone diameter:** 140 cm\n';
    const scratch = withConflict({ [MILL]: '# Mill\n', 'RULES.md': rules });
    const { id, a } = (await scratch.plan()).contradictions[0]!;
    const { report, files } = await scratch.apply('--resolve', `${id}=${a.path === 'RULES.md' ? 'b' : 'a'}`);
    expect([files, (await scratch.plan()).contradictions]).toEqual([[], []]);
    expect(report).toMatch(/recorded/i);
  });

  it('stays away once both are true, until that run is undone', async () => {
    const scratch = withConflict();
    const { id } = (await scratch.plan()).contradictions[0]!;
    await scratch.apply('--resolve', `${id}=both`);
    expect((await scratch.plan()).contradictions).toEqual([]);
    await scratch.undo();
    expect((await scratch.plan()).contradictions).toHaveLength(1);
  });
});

it('remembers a rejection until the text changes', async () => {
  const scratch = withDuplicate();
  await scratch.apply('--reject', await mergeIn(scratch));
  scratch.write({ [MILL]: `# Mill\n\n- New first line.\n${TWICE}` });
  expect(await mergeIn(scratch)).toBe('');
  scratch.write({
    'MEMORY.md': scratch.read('MEMORY.md').replace('autumn', 'spring'),
    [MILL]: scratch.read(MILL).replace('autumn', 'spring'),
  });
  expect(await mergeIn(scratch)).not.toBe('');
});

it('gives the same ids wherever the root lives', async () => {
  const ids = async () => (await Scratch.ofSample('tiered').plan()).proposals.map(({ id }) => id);
  expect(await ids()).toEqual(await ids());
});

it("keeps a file's mode, and a symlink inside the root", async () => {
  const scratch = tieredRoot({ 'memory/index.md': `# Memory\n\n${TWICE}${TWICE}- Sails are larch.\n` });
  fs.rmSync(scratch.path('MEMORY.md'));
  fs.symlinkSync('memory/index.md', scratch.path('MEMORY.md'));
  fs.chmodSync(scratch.path('memory/index.md'), 0o640);
  await scratch.apply('--approve', await mergeIn(scratch));
  expect(fs.lstatSync(scratch.path('MEMORY.md')).isSymbolicLink()).toBe(true);
  expect([scratch.read('memory/index.md'), fs.statSync(scratch.path('MEMORY.md')).mode & 0o777]).toEqual([
    `# Memory\n\n${TWICE}- Sails are larch.\n`,
    0o640,
  ]);
});

it('never writes through a symlink that leaves the root', async () => {
  const text = `# Memory\n\n${TWICE}${TWICE}`;
  const scratch = tieredRoot({ '../elsewhere.md': text });
  fs.rmSync(scratch.path('MEMORY.md'));
  fs.symlinkSync('../elsewhere.md', scratch.path('MEMORY.md'));
  const id = await mergeIn(scratch);
  expect(await scratch.apply('--approve', id)).toMatchObject({ held: [id], files: [] });
  expect(scratch.read('../elsewhere.md')).toBe(text);
});

it('commits its own files when asked, and its undo too', async () => {
  const scratch = withDuplicate();
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.org', ...args], {
      cwd: scratch.root,
      encoding: 'utf8',
    });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'First');
  scratch.append('SOUL.md', 'Uncommitted.\n');
  const { commit } = await scratch.apply('--approve', await mergeIn(scratch), '--commit');
  expect(git('show', '--name-only', '--format=%H').split(/\s+/)).toEqual([commit, MILL, '']);
  await scratch.undo();
  expect(git('status', '--short')).toBe(' M SOUL.md\n');
});

it('keeps its state from other users', async () => {
  const scratch = withDuplicate();
  await scratch.maintain();
  const names = fs.readdirSync(scratch.home, { recursive: true, encoding: 'utf8' });
  expect(new Set(['', ...names].map((name) => fs.statSync(`${scratch.home}/${name}`).mode & 0o077))).toEqual(
    new Set([0]),
  );
});
