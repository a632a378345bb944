import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ProjectFolder, slugFolderOf } from '../../testing/project';
import { Scratch } from '../../testing/scratch';
import { projectFolderOf } from './locate';

function made(...parts: string[]): string {
  fs.mkdirSync(path.join(...parts), { recursive: true });
  return path.join(...parts);
}

function session(root: string, name: string, cwd: string, { opening = '', age = 0 } = {}): void {
  const file = path.join(root, '..', `${name}.jsonl`);
  fs.writeFileSync(file, `${opening}${JSON.stringify({ type: 'user', cwd })}\n`);
  fs.utimesSync(file, 1e9 - age, 1e9 - age);
}

test('a session names its project after a long opening, from a subfolder or a worktree', () => {
  const { folder: home } = new Scratch();
  const gone = path.join(home, 'old.shop');
  const root = made(slugFolderOf(home, gone), 'memory');
  const quoted = JSON.stringify({ type: 'summary', text: `{"cwd":"/elsewhere"} ${'x'.repeat(300_000)}` });
  session(root, 'a', path.join(gone, 'src', 'lib'), { opening: `${quoted}\n` });
  expect(projectFolderOf(root)).toBe(gone);

  const shop = new ProjectFolder(path.join(home, 'shop')).commit({ 'a.txt': 'a' });
  shop.git('worktree', 'add', '--quiet', '../shop-fix');
  const other = made(slugFolderOf(home, shop.folder), 'memory');
  session(other, 'a', path.join(home, 'shop-fix'));
  expect(projectFolderOf(other)).toBe(shop.folder);
});

test('the newest session wins where two folders share a slug', () => {
  const { folder: home } = new Scratch();
  const [older, newer] = [made(home, 'a', 'b'), made(home, 'a-b')];
  const root = made(slugFolderOf(home, newer), 'memory');
  session(root, 'a', older, { age: 100 });
  session(root, 'b', newer);
  expect(projectFolderOf(root)).toBe(newer);
});

test('without sessions, the slug is resolved against the disk', () => {
  const { folder: home } = new Scratch();
  made(home, 'my');
  const project = made(home, 'my code', '.hidden', 'tide_watch-2');
  expect(projectFolderOf(made(slugFolderOf(home, project), 'memory'))).toBe(project);
  expect(projectFolderOf(made(slugFolderOf(home, `${project}x`), 'memory'))).toBeUndefined();
});

test('Gemini CLI lists its projects', () => {
  const { folder: home } = new Scratch();
  const root = made(home, '.gemini', 'tmp', 'shop', 'memory');
  fs.writeFileSync(path.join(home, '.gemini', 'projects.json'), JSON.stringify({ projects: { '/code/shop': 'shop' } }));
  expect(projectFolderOf(root)).toBe('/code/shop');
});

test('an enclosing repository is the project, unless it only keeps memory and settings', () => {
  const { folder } = new Scratch();
  const repository = (...parts: string[]): string => new ProjectFolder(path.join(folder, ...parts)).folder;
  vi.stubEnv('HOME', repository('user'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const shop = repository('user', 'shop');
  expect(projectFolderOf(made(shop, '.claude', 'memory'))).toBe(shop);
  expect(projectFolderOf(made(folder, 'user', 'notes'))).toBeUndefined();
  expect(projectFolderOf(repository('user', 'workspace'))).toBeUndefined();
  expect(projectFolderOf(made(repository('user', '.openclaw'), 'workspace'))).toBeUndefined();
});
