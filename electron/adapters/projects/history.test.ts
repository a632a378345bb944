import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ProjectFolder } from '../../testing/project';
import { Scratch } from '../../testing/scratch';
import { openGit } from '../git-client';
import { readHistory } from './history';

const CODE = Array.from({ length: 20 }, (_, line) => `export const value${line} = ${line};\n`).join('');

test('past its allowance a history is cut short, and says so', async () => {
  const project = new ProjectFolder(new Scratch().root)
    .commit({ 'a.sh': 'a', 'b.sh': 'b', 'c.sh': 'c' })
    .commit({ 'a.sh': null })
    .commit({ 'b.sh': null });
  const { git } = await openGit(project.folder);
  const cut = await readHistory(git, 'HEAD', undefined, { commits: 1, ms: 0, manifestChanges: 10 });
  expect(cut.gone.map((file) => file.path)).toEqual(['b.sh']);
  expect(cut.readSince).toBe(project.git('log', '-1', '--format=%cs'));

  const whole = await readHistory(git, 'HEAD', undefined, { commits: 1, ms: 1e7, manifestChanges: 10 });
  expect([whole.gone.map((file) => file.path), whole.readSince]).toEqual([['b.sh', 'a.sh'], undefined]);
});

test('a content that a clone lacks costs only the renames of its own commit', async () => {
  const project = new ProjectFolder(new Scratch().root).commit({ 'big.bin': 'large', 'a.ts': CODE });
  const id = project.git('rev-parse', 'HEAD:big.bin');
  project.commit({ 'big.bin': null, 'new.bin': 'other' }).commit({ 'a.ts': null, 'b.ts': `${CODE}// More.\n` });
  fs.rmSync(path.join(project.folder, '.git', 'objects', id.slice(0, 2), id.slice(2)));
  const { gone } = await readHistory((await openGit(project.folder)).git, 'HEAD');
  expect(gone).toMatchObject([
    { path: 'a.ts', to: 'b.ts' },
    { path: 'big.bin', to: undefined },
  ]);
});
