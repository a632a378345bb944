import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { RootDisk } from '../../adapters/disk/root-disk';
import { Scratch, tieredRoot } from '../../testing/scratch';

const TWICE = '- The mill race is dredged every autumn.\n';
const MILL = 'memory/projects/mill.md';
const TEXT = `# Mill\n\n${TWICE}${TWICE}- Sails are larch.\n`;
const ALL = ['--approve', 'all', '--defer', 'all'];

/** Everything beside the root, but for Winnow's own state and the saved plan. */
function outside({ folder }: Scratch) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => !/^(?:agent|home|plan\.json)(?:$|[\\/])/.test(name))
    .map((name) => path.join(folder, name))
    .map((file) => [file, fs.statSync(file).isFile() && fs.readFileSync(file, 'utf8')]);
}

function moveOutAndLink(scratch: Scratch, name: string) {
  fs.renameSync(scratch.path(name), scratch.path('../elsewhere'));
  fs.symlinkSync(scratch.path('../elsewhere'), scratch.path(name));
}

describe.each([MILL, 'memory/projects', 'memory'])('when %s becomes a symlink out of the root', (name) => {
  it('after planning, apply writes nothing there', async () => {
    const scratch = tieredRoot({ [MILL]: TEXT });
    expect((await scratch.plan()).proposals.flatMap(({ files }) => files)).toContain(MILL);
    moveOutAndLink(scratch, name);
    const before = outside(scratch);
    await scratch.run('apply', scratch.planFile, ...ALL);
    expect(outside(scratch)).toEqual(before);
    expect(fs.lstatSync(scratch.path(name)).isSymbolicLink()).toBe(true);
  });

  it('after a run, neither undo nor restore writes there', async () => {
    const scratch = tieredRoot({ [MILL]: TEXT });
    expect((await scratch.maintain()).files).toContain(MILL);
    moveOutAndLink(scratch, name);
    const before = outside(scratch);
    expect((await scratch.run('undo', scratch.root)).code).not.toBe(0);
    await scratch.run('restore', scratch.root, MILL);
    expect(outside(scratch)).toEqual(before);
  });

  it('between staging and the rename, the write is refused', () => {
    const scratch = tieredRoot({ [MILL]: TEXT });
    const disk = new RootDisk(scratch.root);
    disk.stage(MILL, 'run', Buffer.from('New'));
    moveOutAndLink(scratch, name);
    expect(() => disk.publish(MILL, 'run', () => undefined)).toThrow('outside the root');
    expect(scratch.read(MILL)).toBe(TEXT);
  });
});

it.each(['../x.md', 'memory/../../x.md', '..\\x.md', '.git/config', '.GIT/config', 'settings/config', ''])(
  'refuses to write to "%s"',
  (file) => {
    const scratch = tieredRoot({ '.git/config': '' });
    fs.symlinkSync('.git', scratch.path('settings'));
    expect(() => new RootDisk(scratch.root).stage(file, 'run', Buffer.from('New'))).toThrow('outside the root');
  },
);

it('leaves alone a file outside that is linked to, or hard-linked', async () => {
  const scratch = tieredRoot({
    '../notes.md': TEXT,
    'MEMORY.md': '# Memory\n\n- [Notes](../notes.md)\n- [Gone](../gone.md)\n- [[../notes]]\n',
    'memory/projects/.keep': '',
  });
  fs.linkSync(scratch.path('../notes.md'), scratch.path(MILL));
  const before = outside(scratch);
  expect((await scratch.maintain()).files).toContain(MILL);
  expect(outside(scratch)).toEqual(before);
});

it.each(['../../../out', '..\\..\\..\\out', '../../.git/config', '..'])(
  'makes a plain name of who: %s',
  async (who) => {
    const scratch = Scratch.ofSample('impressions');
    fs.rmSync(scratch.path('agent-data/relationships'), { recursive: true });
    for (const name of fs.readdirSync(scratch.path('agent-data/impressions'))) {
      const file = `agent-data/impressions/${name}`;
      const renamed = scratch.read(file).replace(/(?<="who": ?)"[^"]*"/g, () => JSON.stringify(who + name.slice(0, 4)));
      expect(renamed).not.toBe(scratch.read(file));
      scratch.write({ [file]: renamed });
    }
    const created = (await scratch.maintain()).files.filter((file) => !file.endsWith('.jsonl'));
    expect(created).not.toEqual([]);
    for (const file of created) expect(file).toMatch(/^agent-data\/relationships\/\w[\w-]*\.md$/);
    expect(outside(scratch)).toEqual([]);
  },
);

it('restores nothing to a path outside the root', async () => {
  const scratch = tieredRoot({ [MILL]: TEXT });
  await scratch.maintain();
  for (const file of ['../mill.md', scratch.path('../mill.md'), '.git/config'])
    expect((await scratch.run('restore', scratch.root, file)).code).toBe(2);
  expect(outside(scratch)).toEqual([]);
});

it('takes neither paths nor text from an edited plan file', async () => {
  const scratch = tieredRoot({ [MILL]: TEXT, '../mill.md': TEXT });
  await scratch.plan();
  const saved = fs.readFileSync(scratch.planFile, 'utf8');
  fs.writeFileSync(scratch.planFile, saved.replaceAll(MILL, '../mill.md').replaceAll('larch', 'planted'));
  const before = outside(scratch);
  expect((await scratch.apply(...ALL)).files).toContain(MILL);
  expect(outside(scratch)).toEqual(before);
  expect(JSON.stringify(scratch.contents())).not.toContain('planted');
});

it('does not save a plan into the root through a symlink', async () => {
  const scratch = tieredRoot({ [MILL]: TEXT });
  fs.symlinkSync(scratch.path(MILL), scratch.planFile);
  await scratch.run('plan', scratch.root, '--out', scratch.planFile);
  expect(scratch.read(MILL)).toBe(TEXT);
});

it.each(['---js', '---javascript', '---\nname: !!js/function >'])('runs no front matter under %j', async (opening) => {
  const scratch = tieredRoot();
  const code = `  (process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(scratch.path('../ran'))}, ''), {})`;
  scratch.write({ [MILL]: `${opening}\n${code}\n---\n${TEXT}` });
  expect((await scratch.maintain()).code).toBe(0);
  expect(outside(scratch)).toEqual([]);
});
