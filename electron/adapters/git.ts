import { access, realpath } from 'node:fs/promises';
import path from 'node:path';
import { type Git, type GitClient, gitCauseOf, openGit } from './git-client';

/** Paths go through standard input: there may be more than a command line holds. */
const PATHS_FROM_INPUT = ['--pathspec-from-file=-', '--pathspec-file-nul'];

/** Whether `root` or a folder above it has a `.git`. Starts no process, so it is safe while planning. */
export async function isInRepository(root: string): Promise<boolean> {
  let folder = await realpath(root).catch(() => path.resolve(root));
  while (!(await exists(path.join(folder, '.git')))) {
    if (folder === path.dirname(folder)) return false;
    folder = path.dirname(folder);
  }
  return true;
}

/**
 * Commits the files at `paths` (relative to `root`, with forward slashes) as they are on disk, and nothing else:
 * what is staged for other files stays staged. Ignored files are left out.
 * Resolves to the commit's hash, or to null when those files hold no change.
 */
export async function commitPaths(root: string, paths: string[], message: string): Promise<string | null> {
  if (paths.length === 0) return null;
  try {
    return await commitChanged(await openGit(root), paths, message);
  } catch (error) {
    throw new Error(
      `Could not commit in ${root}: ${gitCauseOf(error)}. The files on disk are not affected; commit them with git yourself.`,
      { cause: error },
    );
  }
}

async function commitChanged(client: GitClient, paths: string[], message: string): Promise<string | null> {
  const { git } = client;
  if ((await git(['rev-parse', '--is-inside-work-tree'])).trim() !== 'true') {
    throw new Error("it is outside the repository's working tree");
  }
  const before = await headOf(git);
  const added = among(paths, await git(['ls-files', '-z', '--others', '--exclude-standard']));
  const changed = [...added, ...among(paths, await trackedChanges(git, before))];
  if (changed.length === 0) return null;
  await refuseFilteredFiles(client, changed);
  const [staged] = among(changed, await trackedChanges(git, before, '--cached'));
  // Committing the file would publish what is staged of it, or replace it.
  if (staged) throw new Error(`${staged} has staged changes of yours`);

  // `commit --only` takes only files that the index knows of.
  if (added.length > 0) await git(['add', '--intent-to-add', ...PATHS_FROM_INPUT], joinPaths(added));
  try {
    const options = ['--only', '--quiet', '--no-verify', '--cleanup=whitespace', `--message=${message}`];
    await git(['commit', ...options, ...PATHS_FROM_INPUT], joinPaths(changed));
    const after = await headOf(git);
    if (after === null || after === before) throw new Error('git finished without making a commit');
    return after;
  } catch (error) {
    if (added.length > 0) await git(['update-index', '--force-remove', '-z', '--stdin'], joinPaths(added));
    throw error;
  }
}

/** Null on a branch that has no commit yet. */
async function headOf(git: Git): Promise<string | null> {
  return (await git(['rev-parse', '--verify', '--quiet', 'HEAD'])).trim() || null;
}

async function trackedChanges(git: Git, head: string | null, ...options: string[]): Promise<string> {
  const base = head ?? (await git(['hash-object', '-t', 'tree', '/dev/null'])).trim();
  const namesOnly = [...options, '-z', '--name-only', '--relative', '--no-renames'];
  return git(['diff', ...namesOnly, '--no-ext-diff', '--no-textconv', '--ignore-submodules=all', base, '--']);
}

/** A filter may be what encrypts a file. Committing without it would put plain text in the history. */
async function refuseFilteredFiles({ git, filters }: GitClient, files: string[]): Promise<void> {
  if (filters.size === 0) return;
  const listing = await git(['check-attr', '-z', '--stdin', 'filter'], joinPaths(files));
  for (const [, file = '', filter = ''] of listing.matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)) {
    if (filters.has(filter)) {
      throw new Error(`${file} goes through the git filter "${filter}", and Winnow runs no filters`);
    }
  }
}

/** The entries of a NUL-separated listing that are in `paths`. On macOS, git and the disk compose accents differently. */
function among(paths: string[], listing: string): string[] {
  const wanted = new Set(paths.map((file) => file.normalize()));
  return listing.split('\0').filter((file) => file !== '' && wanted.has(file.normalize()));
}

function joinPaths(paths: string[]): string {
  return paths.map((file) => `${file}\0`).join('');
}

function exists(file: string): Promise<boolean> {
  return access(file).then(
    () => true,
    () => false,
  );
}
