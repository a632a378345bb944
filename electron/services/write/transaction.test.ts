import fs from 'node:fs';
import { expect, it } from 'vitest';
import type { FileSystem } from '../../adapters/disk/portable';
import { Scratch, tieredRoot } from '../../testing/scratch';
import { apply } from './apply';
import { replanSaved } from '../plans/choices';
import { readPlanFile } from '../plans/plan-file';
import { openWorkspace } from '../workspace/open';

const TWICE = '- The mill race is dredged every autumn.\n';
const MILL = 'memory/projects/mill.md';
const root = () =>
  tieredRoot({
    'MEMORY.md': `# Memory\n\n${TWICE}`,
    [MILL]: `# Mill\n\n${TWICE}- Sails are larch.\n`,
    'memory/daily/2026-11-02.md': '- Oiled the gears.\n',
  });
const failure = (code: string) => Object.assign(new Error(code), { code });

/** The real file system, with `before` called ahead of every change to the root. */
function watched(before: (operation: string, target: string) => void): FileSystem {
  const operations = ['mkdirSync', 'writeFileSync', 'chmodSync', 'renameSync', 'unlinkSync'] as const;
  const wrapped = operations.map((name) => [
    name,
    (...args: unknown[]) => {
      before(name, String(args[name === 'renameSync' ? 1 : 0]));
      return (fs[name] as (...args: unknown[]) => unknown)(...args);
    },
  ]);
  return { ...fs, ...Object.fromEntries(wrapped) } as FileSystem;
}

async function applyAll(scratch: Scratch, fileSystem: FileSystem) {
  const workspace = await openWorkspace(scratch.root, { home: scratch.home, notify: () => undefined, fs: fileSystem });
  const choices = { approve: ['all'], reject: [], defer: ['all'], resolve: {} };
  return apply(workspace, () => replanSaved(workspace, readPlanFile(scratch.planFile), choices));
}

it('leaves the root as it was when any one step fails', async () => {
  const scratch = root();
  const before = scratch.contents();
  await scratch.plan();
  let failing = 0;
  for (; ; failing++) {
    let step = 0;
    const flaky = watched((_, target) => {
      if (!target.includes('MEMORY.md') && target !== scratch.root && step++ === failing) throw failure('ENOSPC');
    });
    const outcome = await applyAll(scratch, flaky).catch((error: unknown) => error);
    if (!(outcome instanceof Error)) break;
    expect(outcome.message).toMatch(/the disk is full.*nothing was written/);
    expect(scratch.contents()).toEqual(before);
  }
  expect(failing).toBeGreaterThan(10);
});

it('has the next command roll back a run that could not finish or roll back', async () => {
  const scratch = root();
  const before = scratch.contents();
  await scratch.plan();
  let isDead = false;
  const dying = watched((operation, target) => {
    if ((isDead ||= operation === 'unlinkSync' && target.endsWith('.md'))) throw failure('EIO');
  });
  await expect(applyAll(scratch, dying)).rejects.toThrow(/next opens this root/);
  scratch.append(MILL, '- Written since.\n');
  expect((await scratch.run('history', scratch.root)).err).toMatch(/rolled back/);
  expect(scratch.contents()).toEqual({ ...before, [MILL]: `${before[MILL]}- Written since.\n` });
});

it('keeps the stores and writes MEMORY.md.pending when only the index fails', async () => {
  const scratch = Scratch.ofSample('tiered');
  const before = scratch.contents();
  await scratch.plan();
  const locked = watched((operation, target) => {
    if (operation === 'renameSync' && target.endsWith('/MEMORY.md')) throw failure('EACCES');
  });
  const { failure: told, report, applied, files } = await applyAll(scratch, locked);
  expect(told).toMatch(/MEMORY.md could not be written: permission is denied/);
  expect(report).toContain(`\n${applied.length} changes in ${files.length} files.`);
  expect(report).toMatch(/As before: .*MEMORY.md/);
  const written = scratch.contents();
  expect(written['MEMORY.md']).toBe(before['MEMORY.md']);
  expect(written['MEMORY.md.pending']?.length).toBeLessThan(4096);
  expect(Object.keys(written)).toContain('memory/projects/archive/');
  await scratch.undo();
  expect(scratch.contents()).toEqual(before);
});

it('starts again when the agent appends in mid-write, and keeps its line', async () => {
  const scratch = root();
  await scratch.plan();
  let hasAppended = false;
  const racing = watched((operation, target) => {
    if (hasAppended || operation !== 'writeFileSync' || !target.includes('mill.md')) return;
    hasAppended = true;
    scratch.append(MILL, '- Just in time.\n');
  });
  await applyAll(scratch, racing);
  expect(scratch.read(MILL)).toBe('# Mill\n\n- Sails are larch.\n- Just in time.\n');
});

it('has two runs on one root take turns', async () => {
  const scratch = root();
  await scratch.plan();
  const results = await Promise.all([applyAll(scratch, fs), applyAll(scratch, fs)]);
  expect(results.map(({ run }) => run !== null)).toEqual([true, false]);
});
