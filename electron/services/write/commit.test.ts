import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, it } from 'vitest';
import { readCommit, readCommits } from '../../adapters/git-log';
import { type Scratch, tieredRoot } from '../../testing/scratch';

const TWICE = '- The mill race is dredged every autumn.\n';
const MILL = 'memory/projects/mill.md';
const TEXT = `# Mill\n\n${TWICE}${TWICE}- Sails are larch.\n`;

function repository(scratch = tieredRoot({ [MILL]: TEXT })) {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.org', ...args], {
      cwd: scratch.root,
      encoding: 'utf8',
    });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'First');
  return { scratch, git };
}

async function commitAll(scratch: Scratch) {
  await scratch.plan();
  return scratch.apply('--approve', 'all', '--commit');
}

it('runs no program of the repository to plan, read history, commit or undo', async () => {
  const { scratch, git } = repository();
  const signature = 'gpgsig -----BEGIN PGP SIGNATURE-----\n x\n -----END PGP SIGNATURE-----';
  scratch.write({ '../signed': git('cat-file', 'commit', 'HEAD').replace('\n\n', `\n${signature}\n\n`) });
  const signed = git('hash-object', '-w', '-t', 'commit', '../signed').trim();
  git('update-ref', 'HEAD', signed);
  const [probe, marker] = [scratch.path('../probe'), scratch.path('../ran')];
  const hooks = ['pre-commit', 'commit-msg', 'post-commit', 'post-index-change', 'reference-transaction'];
  for (const file of [probe, ...hooks.map((hook) => scratch.path(`.git/hooks/${hook}`))])
    fs.writeFileSync(file, `#!/bin/sh\necho "$0 $*" >> '${marker}'\n`, { mode: 0o755 });
  scratch.write({ '.gitattributes': '*.md diff=probe\nSOUL.md filter=probe\n' });
  const programs = `core.fsmonitor core.pager core.editor pager.log diff.external diff.probe.textconv diff.probe.command
    filter.probe.clean filter.probe.smudge gpg.program trailer.probe.cmd`;
  for (const key of programs.split(/\s+/)) git('config', key, probe);
  for (const key of ['log.showSignature', 'commit.gpgSign', 'commit.verbose']) git('config', key, 'true');
  scratch.append('SOUL.md', '3. Patience\n');

  expect(await readCommits(scratch.root, 5)).toHaveLength(1);
  expect([...((await readCommit(scratch.root, signed))?.texts.values() ?? [])]).toContain(TEXT);
  expect((await commitAll(scratch)).commit).toBeDefined();
  expect((await scratch.run('lost', scratch.root)).code).toBe(0);
  expect((await scratch.undo()).commit).toBeDefined();

  expect(fs.existsSync(marker)).toBe(false);
  git('status');
  expect(fs.existsSync(marker)).toBe(true);
});

it('puts no memory text or file name in the message', async () => {
  const { scratch, git } = repository();
  await commitAll(scratch);
  expect(git('log', '-1', '--format=%B')).toMatch(/^Maintain memory: \d+ changes? to \d+ files?\n\nWinnow run \S+\s+$/);
});

it('leaves a staged version of a file that the run changes', async () => {
  const { scratch, git } = repository();
  scratch.append(MILL, '- Only in the index.\n');
  git('add', MILL);
  scratch.write({ [MILL]: TEXT });
  const { warnings, files } = await commitAll(scratch);
  expect(git('show', `:${MILL}`)).toContain('Only in the index');
  expect(files).toContain(MILL);
  expect(warnings.join()).toContain(`${MILL} has staged changes`);
});

it('commits the target of a symlink inside the root', async () => {
  const scratch = tieredRoot({ 'memory/index.md': TEXT });
  fs.rmSync(scratch.path('MEMORY.md'));
  fs.symlinkSync('memory/index.md', scratch.path('MEMORY.md'));
  const { git } = repository(scratch);
  expect((await commitAll(scratch)).commit).toBeDefined();
  expect(git('status', '--short')).toBe('');
});

it.each(['.git/index.lock', '.git/config', '.git/HEAD'])('keeps the undo when %s is in the way', async (file) => {
  const { scratch } = repository();
  const before = scratch.contents();
  scratch.write({ [file]: '[broken' });
  const { code, warnings } = await commitAll(scratch);
  expect([code, warnings.join()]).toEqual([0, expect.stringContaining('written, but not committed')]);
  expect((await scratch.undo()).code).toBe(0);
  expect(scratch.contents()).toEqual(before);
});
