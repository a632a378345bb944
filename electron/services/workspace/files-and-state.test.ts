import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { RootSettingsView } from '@shared/settings';
import { RootState, stateFolderOf } from '../../adapters/state/root-state';
import { type FileOperation, intercept } from '../../testing/faults/intercept';
import { journalRoot } from '../../testing/roots';
import { Scratch } from '../../testing/scratch';

const STRUCK = '# Memory\n\n- Dana owns the pager.\n- ~~Old van~~\n- Bram waters the ferns.\n';
const failure = (code: string) => Object.assign(new Error(code), { code });

function during<T>(before: (operation: FileOperation) => void, work: () => Promise<T>): Promise<T> {
  const stop = intercept(before);
  return work().finally(stop);
}

// Only the superuser can give a file to someone else.
it.runIf(process.geteuid?.() === 0)('leaves every file and folder that it writes to the agent', async () => {
  const scratch = Scratch.ofSample('tiered');
  const names = () => fs.readdirSync(scratch.root, { recursive: true, encoding: 'utf8' });
  const owners = () =>
    new Set(
      names()
        .map((name) => fs.statSync(scratch.path(name)))
        .map(({ uid, gid }) => `${uid}:${gid}`),
    );
  for (const name of names()) fs.chownSync(scratch.path(name), 1000, 1001);
  const before = names();
  await scratch.maintain();
  expect(names()).not.toEqual(before);
  expect(owners()).toEqual(new Set(['1000:1001']));
  await scratch.undo();
  expect(owners()).toEqual(new Set(['1000:1001']));
});

describe('a root at a new path', () => {
  const memoryOf = (root: string) => fs.readFileSync(path.join(root, 'MEMORY.md'), 'utf8');
  async function maintained() {
    const scratch = journalRoot(STRUCK);
    await scratch.maintain();
    return { scratch, moved: path.join(scratch.folder, 'renamed') };
  }

  it('keeps its undo and its schedule, and says so', async () => {
    const { scratch, moved } = await maintained();
    await scratch.succeed('schedule', 'set', scratch.root, '--weekly');
    scratch.write({ 'MEMORY.md': scratch.read('MEMORY.md').replace('# Memory', '# Notes') });
    fs.renameSync(scratch.root, moved);
    expect((await scratch.run('undo', moved)).err).toContain(`${moved} was ${scratch.root} before`);
    expect(memoryOf(moved)).toBe(STRUCK.replace('# Memory', '# Notes'));
    const { out } = await scratch.run('schedule', 'list');
    expect([out.includes(moved), out.includes(scratch.root)]).toEqual([true, false]);
  });

  it('has its interrupted run rolled back', async () => {
    const scratch = journalRoot(STRUCK);
    const before = scratch.contents();
    await scratch.plan();
    let isDead = false;
    const die = ({ name, target }: FileOperation) => {
      if ((isDead ||= name === 'unlink' && target.endsWith('winnow-tmp'))) throw failure('EIO');
    };
    await during(die, () => scratch.run('apply', scratch.planFile, '--approve', 'all'));
    expect(scratch.read('MEMORY.md')).not.toBe(STRUCK);
    const moved = path.join(scratch.folder, 'renamed');
    fs.renameSync(scratch.root, moved);
    expect((await scratch.run('history', moved)).err).toContain('rolled back');
    fs.renameSync(moved, scratch.root);
    expect(scratch.contents()).toEqual(before);
  });

  it('is known by its last run when it came from another disk', async () => {
    const { scratch, moved } = await maintained();
    fs.cpSync(scratch.root, moved, { recursive: true });
    fs.rmSync(scratch.root, { recursive: true });
    await scratch.succeed('undo', moved);
    expect(memoryOf(moved)).toBe(STRUCK);
  });

  it('takes nothing from a root that is still there, or that it only resembles', async () => {
    const { scratch, moved } = await maintained();
    fs.cpSync(scratch.root, moved, { recursive: true });
    expect(await scratch.run('history', moved, '--json')).toMatchObject({ out: '[]\n', err: '' });
    fs.rmSync(scratch.root, { recursive: true });
    expect(await scratch.run('history', journalRoot(STRUCK).root, '--json')).toMatchObject({ out: '[]\n', err: '' });
  });

  // A stand-in for a disk that ignores case, on which only the system's own call gives the true spelling.
  it('is one root in whichever case it is typed', async () => {
    const { scratch } = await maintained();
    const typed = path.join(scratch.folder, 'AGENT');
    fs.mkdirSync(typed, { recursive: true });
    const { native } = fs.realpathSync;
    const spy = vi
      .spyOn(fs.realpathSync, 'native')
      .mockImplementation((file) => native(String(file).replace(typed, scratch.root)));
    onTestFinished(() => spy.mockRestore());
    fs.renameSync(stateFolderOf(scratch.home, scratch.root), stateFolderOf(scratch.home, fs.realpathSync(typed)));
    await scratch.succeed('undo', typed);
    expect(scratch.read('MEMORY.md')).toBe(STRUCK);
    expect(fs.readdirSync(path.join(scratch.home, 'roots'))).toHaveLength(1);
  });
});

describe('a damaged before-image', () => {
  function damage(scratch: Scratch, isCopy: (name: string) => boolean) {
    for (const name of fs.readdirSync(scratch.home, { recursive: true, encoding: 'utf8' }).filter(isCopy))
      fs.writeFileSync(path.join(scratch.home, name), '');
  }

  it('is written afresh by the next run that needs it', async () => {
    const scratch = journalRoot(STRUCK);
    await scratch.maintain();
    await scratch.undo();
    damage(scratch, (name) => /blobs.\w|\.pack$/.test(name));
    await scratch.maintain();
    await scratch.undo();
    expect(scratch.read('MEMORY.md')).toBe(STRUCK);
  });

  it('is stood in for by a snapshot', async () => {
    const scratch = journalRoot(STRUCK);
    await scratch.maintain();
    damage(
      scratch,
      (name) => /blobs.\w/.test(name) && fs.readFileSync(path.join(scratch.home, name), 'utf8') === STRUCK,
    );
    await scratch.undo();
    expect(scratch.read('MEMORY.md')).toBe(STRUCK);
  });
});

it.skipIf(process.platform === 'win32')('syncs the folder after each change of a name, before the next', async () => {
  const scratch = Scratch.ofSample('tiered');
  await scratch.plan();
  const events: string[] = [];
  const spy = vi
    .spyOn(fs, 'fsyncSync')
    .mockImplementation((descriptor) => void events.push(`${fs.fstatSync(descriptor).ino}`));
  onTestFinished(() => spy.mockRestore());
  const note = ({ name, target }: FileOperation) => {
    if (/^(?:rename|link|unlink)$/.test(name) && !target.endsWith('tmp'))
      events.push(`in ${fs.statSync(path.dirname(target)).ino}`);
  };
  await during(note, () => scratch.apply('--approve', 'all', '--defer', 'all'));
  const changes = events.flatMap((event, at) => (event.startsWith('in ') ? [[event, `in ${events[at + 1]}`]] : []));
  expect(changes.length).toBeGreaterThan(20);
  expect(changes.filter(([changed, synced]) => changed !== synced)).toEqual([]);
});

it('keeps what reaches an open descriptor at any step up to the end of a run', async () => {
  const scratch = journalRoot(STRUCK);
  await scratch.plan();
  const descriptor = fs.openSync(scratch.path('MEMORY.md'), 'a');
  onTestFinished(() => fs.closeSync(descriptor));
  const written: string[] = [];
  let isReplaced = false;
  const write = ({ name, target, isChange }: FileOperation) => {
    const isOwnStep = isChange && name !== 'appendFile' && !target.includes('locks');
    if (isReplaced && isOwnStep) fs.writeSync(descriptor, written[written.push(`- Step ${written.length}.\n`) - 1]!);
    isReplaced ||= name === 'rename' && target === scratch.path('MEMORY.md');
  };
  await during(write, () => scratch.apply('--approve', 'all'));
  expect(written.length).toBeGreaterThan(2);
  expect(scratch.read('MEMORY.md')).toBe(STRUCK.replace('- ~~Old van~~\n', '') + written.join(''));
});

// A stand-in for Windows, where a virus scanner holds a new file for a moment.
it('tries its state files again on EPERM', async () => {
  const scratch = journalRoot(STRUCK);
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => spy.mockRestore());
  let wasRefused = false;
  const refuse = ({ name, target }: FileOperation) => {
    const isState = target.startsWith(scratch.home) && (/^(?:rename|rm)$/.test(name) || target.endsWith('.json'));
    if (isState && (wasRefused = !wasRefused)) throw failure('EPERM');
  };
  expect(await during(refuse, () => scratch.maintain())).toMatchObject({ code: 0, err: '', files: ['MEMORY.md'] });
});

describe('a threshold', () => {
  it.each([
    ['blocks', 'pruneBelow=30', 'from 0 to 1'],
    ['impressions', 'sharedWords=150', 'from 1 to 100'],
    ['impressions', 'impressionCap=0', 'from 1 up'],
    ['tiered', 'indexLimit=-1', 'from 1 up'],
  ] as const)('of %s is refused out of its range: %s', async (layout, change, range) => {
    const scratch = Scratch.ofSample(layout);
    const { code, err } = await scratch.run('settings', scratch.root, change);
    expect([code, err]).toEqual([2, expect.stringContaining(range)]);
  });

  it('that was stored out of range opens, is pointed out, and holds up no other', async () => {
    const scratch = Scratch.ofSample('blocks');
    new RootState(scratch.home, scratch.root).saveSettings({ thresholds: { pruneBelow: 30 } });
    const { thresholds } = await scratch.json<RootSettingsView>('settings', scratch.root, 'staleDays=40');
    expect(thresholds.filter(({ problem }) => problem)).toMatchObject([{ key: 'pruneBelow', value: 30 }]);
    expect((await scratch.plan()).code).toBe(0);
  });
});
