import fs from 'node:fs';
import path from 'node:path';
import { subfolders } from '../agents/folders';
import { probeOf } from '../disk/probe';
import { GitFolder, upFrom } from './git-folder';

/** Claude Code cuts a longer name here, and adds a hash. */
const LONGEST_SLUG = 200;
/** A session may open with summaries and snapshots that have no `cwd`, and may grow to hundreds of megabytes. */
const PIECE_BYTES = 64 * 1024;
const MOST_PIECES = 64;
const MOST_SESSIONS = 5;
const CWD = /[{,]\s*"cwd":\s*("(?:[^"\\\n]|\\["\\/]|\\u[\da-f]{4}){1,4096}")/i;

function slugOf(folder: string): string {
  return folder.replace(/[^a-z0-9]/gi, '-');
}

function isSlugOf(slug: string, folder: string): boolean {
  const own = slugOf(folder);
  return own.length > LONGEST_SLUG ? slug.startsWith(own.slice(0, LONGEST_SLUG)) : slug === own;
}

function cwdIn(session: string): string | undefined {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(session, 'r');
    // Pieces overlap, so that none cuts the field in two.
    const buffer = Buffer.alloc(PIECE_BYTES + 8192);
    for (let piece = 0; piece < MOST_PIECES; piece++) {
      const size = fs.readSync(descriptor, buffer, 0, buffer.length, piece * PIECE_BYTES);
      const cwd = CWD.exec(buffer.toString('utf8', 0, size))?.[1];
      if (cwd) return JSON.parse(cwd) as string;
      if (size < buffer.length) break;
    }
    return undefined;
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Newest first. */
function sessionsIn(folder: string): string[] {
  const sessions = probeOf(folder)
    .list('')
    .filter(({ name }) => name.endsWith('.jsonl'))
    .flatMap(({ name }) => {
      const file = path.join(folder, name);
      const stats = fs.existsSync(file) ? fs.statSync(file, { throwIfNoEntry: false }) : undefined;
      return stats?.isFile() ? { file, at: stats.mtimeMs } : [];
    });
  return sessions.sort((a, b) => b.at - a.at).map(({ file }) => file);
}

/** A dash in a slug may have been a slash, a dot, a space or a dash, so only the disk can tell. */
function resolved(slug: string, folder: string): string | undefined {
  if (isSlugOf(slug, folder)) return folder;
  const leadsOn = (name: string): boolean => {
    const child = path.join(folder, name);
    return isSlugOf(slug, child) || slug.startsWith(`${slugOf(child)}-`);
  };
  return subfolders(folder, leadsOn)
    .map((child) => resolved(slug, child))
    .find(Boolean);
}

/** The folder that one of Claude Code's `projects/<slug>` is named for. It may no longer exist. */
export function folderOfSlug(slugFolder: string): string | undefined {
  const slug = path.basename(slugFolder);
  let newest: string | undefined;
  for (const session of sessionsIn(slugFolder).slice(0, MOST_SESSIONS)) {
    const cwd = cwdIn(session);
    if (cwd === undefined) continue;
    newest ??= cwd;
    // A session may have begun in a subfolder or a worktree.
    const named = [...upFrom(cwd), GitFolder.enclosing(cwd)?.mainTop ?? cwd].find((each) => isSlugOf(slug, each));
    if (named !== undefined) return named;
  }
  const drive = /^([a-z])--/i.exec(slug)?.[1];
  return resolved(slug, drive ? `${drive}:\\` : path.sep) ?? newest;
}

/** Where a project that has left its folder seems to be: another of Claude Code's, of the same name, that exists. */
export function successorOf(slugFolder: string, was?: string): { root: string; folder: string } | undefined {
  const slug = path.basename(slugFolder);
  const ending = slug.slice(slug.lastIndexOf('-'));
  const isNamesake = (folder: string): boolean =>
    was === undefined
      ? slug.endsWith(`-${slugOf(path.basename(folder))}`)
      : path.basename(folder) === path.basename(was);
  const candidates = subfolders(path.dirname(slugFolder), (name) => name !== slug && name.endsWith(ending));
  const successors = candidates.flatMap((candidate) => {
    const folder = folderOfSlug(candidate);
    if (folder === undefined || !isNamesake(folder) || !fs.existsSync(folder)) return [];
    return { root: path.join(candidate, 'memory'), folder, at: fs.statSync(candidate).mtimeMs };
  });
  return successors.sort((a, b) => b.at - a.at)[0];
}
