import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { commitPaths, isInRepository } from './git';

let scratch: string;
let repo: string;

const AS_OWNER = ['-c', 'user.name=Owner', '-c', 'user.email=owner@example.test'];
const git = (...args: string[]) =>
  execFileSync('git', [...AS_OWNER, ...args], { cwd: repo, encoding: 'utf8' }).trimEnd();
const lastCommit = () => git('show', '--format=', '--name-status', '--no-renames', '-z').split('\0').join(' ').trim();

function write(files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(repo, name)), { recursive: true });
    writeFileSync(path.join(repo, name), text);
  }
}

function commitAll(files: Record<string, string>) {
  write(files);
  git('add', '--all');
  git('commit', '--quiet', '--message=Earlier work');
}

beforeEach(() => {
  scratch = mkdtempSync(path.join(tmpdir(), 'winnow-git-'));
  repo = path.join(scratch, 'repo');
  mkdirSync(repo);
  git('init', '--quiet', '--initial-branch=main');
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(scratch, { recursive: true, force: true });
});

test('a repository is found from its top and from a sub-folder, but not from above', async () => {
  write({ 'agents/ada/MEMORY.md': '' });
  expect(await isInRepository(repo)).toBe(true);
  expect(await isInRepository(path.join(repo, 'agents/ada'))).toBe(true);
  expect(await isInRepository(scratch)).toBe(false);
});

describe('commitPaths', () => {
  test('commits edits, new files and deletions below a sub-folder, and returns the hash', async () => {
    commitAll({ 'ada/edited.md': 'one', 'ada/gone.md': 'two', 'edited.md': 'outside' });
    write({ 'ada/edited.md': 'three', 'ada/记忆/new.md': 'four', 'edited.md': 'changed outside' });
    rmSync(path.join(repo, 'ada/gone.md'));

    const hash = await commitPaths(path.join(repo, 'ada'), ['edited.md', 'gone.md', '记忆/new.md'], 'Tidy\n\n# Why');

    expect(hash).toBe(git('rev-parse', 'HEAD'));
    expect(lastCommit()).toBe('M ada/edited.md D ada/gone.md A ada/记忆/new.md');
    expect(git('log', '-1', '--format=%B')).toBe('Tidy\n\n# Why');
    expect(git('status', '--porcelain')).toBe(' M edited.md');
  });

  test('leaves staged work staged', async () => {
    commitAll({ 'mine.md': 'one', 'theirs.md': 'one' });
    write({ 'mine.md': 'two', 'theirs.md': 'staged', 'fresh.md': 'staged' });
    git('add', 'theirs.md', 'fresh.md');
    write({ 'theirs.md': 'edited since' });

    await commitPaths(repo, ['mine.md'], 'Tidy');

    expect(lastCommit()).toBe('M mine.md');
    expect(git('status', '--porcelain')).toBe('A  fresh.md\nMM theirs.md');
    expect(git('show', ':theirs.md')).toBe('staged');
  });

  test('makes the first commit, as Winnow when there is no identity and as the owner when there is', async () => {
    write({ 'a.md': 'one', 'b.md': 'one' });
    await commitPaths(repo, ['a.md'], 'First');
    git('config', 'user.name', 'Ada');
    git('config', 'user.email', 'ada@example.test');
    await commitPaths(repo, ['b.md'], 'Second');
    expect(git('log', '--format=%an <%ae>')).toBe('Ada <ada@example.test>\nWinnow <winnow@localhost>');
  });

  test('takes paths literally', async () => {
    write({ '[ab].md': '1', 'a.md': '2', '--all': '3' });
    await commitPaths(repo, ['[ab].md', '--all'], '--amend');
    expect(lastCommit()).toBe('A --all A [ab].md');
  });

  test('finds nothing to commit in unchanged, ignored and never-tracked deleted files', async () => {
    commitAll({ '.gitignore': 'private/\n', 'same.md': 'one' });
    write({ 'private/diary.md': 'two' });
    utimesSync(path.join(repo, 'same.md'), 1, 1);
    const paths = ['same.md', 'private/diary.md', 'never-tracked.md'];
    expect(await commitPaths(repo, paths, 'Tidy')).toBeNull();

    write({ 'new.md': 'three' });
    await commitPaths(repo, [...paths, 'new.md'], 'Tidy');
    expect(lastCommit()).toBe('A new.md');
  });

  test('runs no hook, monitor, filter or signing program of the repository', async () => {
    commitAll({ '.gitattributes': '*.bin filter=Probe\n', 'data.bin': 'one', 'a.md': 'one' });
    const marker = path.join(scratch, 'ran');
    const probe = path.join(scratch, 'probe');
    const hooks = ['pre-commit', 'prepare-commit-msg', 'post-commit', 'post-index-change', 'reference-transaction'];
    for (const file of [probe, ...hooks.map((hook) => path.join(repo, '.git/hooks', hook))]) {
      writeFileSync(file, `#!/bin/sh\necho "$0" >> '${marker}'\n`, { mode: 0o755 });
    }
    for (const key of ['core.fsmonitor', 'filter.Probe.clean', 'gpg.program', 'diff.external'])
      git('config', key, probe);
    git('config', 'filter.Probe.required', 'true');
    git('config', 'commit.gpgSign', 'true');
    write({ 'a.md': 'two', 'b.md': 'new', 'data.bin': 'two' });

    expect(await commitPaths(repo, ['a.md', 'b.md'], 'Tidy')).toMatch(/^[0-9a-f]{40}$/);

    expect(existsSync(marker)).toBe(false);
    git('status');
    expect(existsSync(marker)).toBe(true);
  });

  test('refuses a file that a filter would have encrypted', async () => {
    commitAll({ '.gitattributes': '*.md filter=crypt\n' });
    git('config', 'filter.crypt.clean', 'tr a-z n-za-m');
    write({ 'a.md': 'secret' });
    await expect(commitPaths(repo, ['a.md'], 'Tidy')).rejects.toThrow('a.md goes through the git filter "crypt"');
    expect(git('rev-list', '--count', 'HEAD')).toBe('1');
  });

  test('explains a failure and leaves the index as it was', async () => {
    commitAll({ 'a.md': 'base' });
    git('switch', '--quiet', '--create', 'other');
    commitAll({ 'a.md': 'theirs' });
    git('switch', '--quiet', 'main');
    commitAll({ 'a.md': 'ours' });
    spawnSync('git', [...AS_OWNER, 'merge', 'other'], { cwd: repo });
    write({ 'new.md': 'one' });

    await expect(commitPaths(repo, ['new.md'], 'Tidy')).rejects.toThrow(/^Could not commit in .*during a merge\. The/);
    expect(git('status', '--porcelain')).toBe('UU a.md\n?? new.md');
  });

  test('says so outside a repository, and when git is missing', async () => {
    await expect(commitPaths(scratch, ['a.md'], 'Tidy')).rejects.toThrow('not a git repository');
    vi.stubEnv('PATH', scratch);
    await expect(commitPaths(repo, ['a.md'], 'Tidy')).rejects.toThrow('git is not installed');
  });
});
