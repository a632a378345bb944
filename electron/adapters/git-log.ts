import { randomUUID } from 'node:crypto';
import type { FileTransition } from '../engine/history/steps';
import { type Git, openGit } from './git-client';

export interface Commit {
  hash: string;
  at: string;
  author: string;
  subject: string;
  /** Contents are named by git's own ids. */
  files: FileTransition[];
}

/** Each of these could start a program that the configuration names, or change what is printed. */
export const PLAIN = [
  '--no-show-signature',
  '--no-ext-diff',
  '--no-textconv',
  '--no-notes',
  '--no-color',
  '--encoding=UTF-8',
];
const LISTING = ['-z', '--raw', '--no-abbrev', '--root', '--relative', '--find-renames', '--no-merges'];
const MEMORY_FILES = [':(icase)*.md', ':(icase)*.jsonl'];
const FORMAT = '--format=%H%x00%cI%x00%an%x00%s';

/** The latest commits that changed memory files in or below `root`, newest first. */
export async function readCommits(root: string, limit: number): Promise<Commit[]> {
  const { git } = await openGit(root);
  const hasCommits = (await git(['rev-parse', '--verify', '--quiet', 'HEAD'])).trim() !== '';
  return hasCommits ? log(git, 'HEAD', limit) : [];
}

/** One commit with the text of its files' versions, by id. Undefined when it changed no memory file here. */
export async function readCommit(
  root: string,
  hash: string,
): Promise<{ files: FileTransition[]; texts: Map<string, string> } | undefined> {
  const { git } = await openGit(root);
  const isKnown =
    /^[\da-f]{40,64}$/.test(hash) && (await git(['rev-parse', '--verify', '--quiet', `${hash}^{commit}`]));
  const [commit] = isKnown ? await log(git, hash, 1) : [];
  if (commit?.hash !== hash) return undefined;
  const ids = commit.files.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
  return { files: commit.files, texts: await readBlobs(git, ids) };
}

/** The texts of files' versions, by id. */
export async function readBlobs(git: Git, ids: string[]): Promise<Map<string, string>> {
  if (ids.length === 0) return new Map();
  const mark = randomUUID();
  const batch = await git(['cat-file', `--batch=${mark}%(objectname)`], `${ids.join('\n')}\n`);
  const texts = batch.split(mark).map((part): [string, string] => {
    const end = part.indexOf('\n');
    // An object that a partial clone lacks is reported after the one before it.
    return [part.slice(0, end), part.slice(end + 1).replace(/\n(?:[\da-f]{40,64} missing\n)*$/, '')];
  });
  return new Map(texts);
}

async function log(git: Git, from: string, limit: number): Promise<Commit[]> {
  const options = [...PLAIN, ...LISTING, FORMAT, `--max-count=${limit}`];
  const fields = (await git(['--no-literal-pathspecs', 'log', ...options, from, '--', ...MEMORY_FILES])).split('\0');
  let index = 0;
  const next = (): string => fields[index++] ?? '';
  const commits: Commit[] = [];
  while (index < fields.length) {
    const field = next().trim();
    if (field.startsWith(':')) {
      const [, , before = '', after = '', status = ''] = field.split(' ');
      const from = next();
      const to = /^[RC]/.test(status) ? next() : from;
      const [isNew, isGone] = [status === 'A', status === 'D'];
      commits.at(-1)?.files.push({
        ...(isNew ? { from: null, before: null } : { from, before }),
        ...(isGone ? { to: null, after: null } : { to, after }),
      });
    } else if (field) {
      commits.push({ hash: field, at: new Date(next()).toISOString(), author: next(), subject: next(), files: [] });
    }
  }
  return commits;
}
