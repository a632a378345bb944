import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { truePath } from '../disk/portable';
import { makePrivateFolder, movePrivate } from './private-files';
import { stateFolderOf } from './root-state';
import { RunStore } from './run-store';

/** State is kept by a root's path. This note in it lets it follow a root that is renamed or moved. */
const NOTE = 'root.id';
const noteSchema = z.object({ root: z.string(), identity: z.string().nullable() });
type Note = z.infer<typeof noteSchema>;

export interface Adoption {
  /** Unknown for state that has no note. */
  from?: string;
  /** The old path leads to no other folder, so the state has left it. Otherwise both have a copy. */
  hasMoved: boolean;
}

/**
 * Gives a root that has no state yet the state that it had under another path, if any. `asGiven` is its real path in
 * the case that it was typed in, by which state without a note may be kept.
 */
export function adoptState(home: string, root: string, asGiven: string): Adoption | undefined {
  const own = stateFolderOf(home, root);
  const identity = identityOf(root);
  const earlier = fs.existsSync(own) ? undefined : earlierState(home, { root, identity }, asGiven);
  const from = earlier?.note?.root;
  const hasMoved = from !== undefined && !leadsElsewhere(from, root);
  if (earlier && hasMoved) movePrivate(earlier.folder, own);
  else if (earlier) copyState(earlier.folder, own);
  keepNote(own, { root, identity });
  return earlier && { from, hasMoved };
}

function earlierState(
  home: string,
  { root, identity }: Note,
  asGiven: string,
): { folder: string; note?: Note } | undefined {
  const respelled = stateFolderOf(home, asGiven);
  if (fs.existsSync(respelled)) return { folder: respelled, note: { root: asGiven, identity } };
  const parent = path.dirname(respelled);
  const others = (fs.existsSync(parent) ? fs.readdirSync(parent) : [])
    .filter((name) => !name.endsWith('.tmp'))
    .map((name) => ({ folder: path.join(parent, name), note: noteIn(path.join(parent, name)) }));
  return (
    others.find(({ note }) => identity !== null && note?.identity === identity) ??
    // A move to another disk makes a new folder, which is known only by what it holds.
    others.find(({ folder, note }) => (!note || !leadsElsewhere(note.root, root)) && showsLastRun(root, folder))
  );
}

/** Stays with a folder through a rename. The number alone would not do, since a new folder may take it over. */
function identityOf(root: string): string | null {
  const { ino, birthtimeNs } = fs.statSync(root, { bigint: true });
  return birthtimeNs ? `${ino}@${birthtimeNs}` : null;
}

function leadsElsewhere(oldPath: string, root: string): boolean {
  return fs.existsSync(oldPath) && truePath(oldPath) !== root;
}

/** Whether every file that the last run wrote is there as it was left, but for what was appended. */
function showsLastRun(root: string, folder: string): boolean {
  try {
    const store = new RunStore(folder);
    const run = store.runs().findLast(({ writes }) => writes.length > 0);
    const written = run?.kind === 'apply' ? run.writes.filter(({ after }) => after !== null) : [];
    return (
      written.length > 0 &&
      written.every(({ path: file, before, after }) => {
        const now = fs.readFileSync(path.join(root, file));
        const opensWith = (bytes: Buffer | null): boolean => bytes?.equals(now.subarray(0, bytes.length)) ?? false;
        const [old, left] = [store.blob(before), store.blob(after)];
        // A run that only cut the end off leaves a text with which the old one opens too.
        return opensWith(left) && !(opensWith(old) && Number(old?.length) > Number(left?.length));
      })
    );
  } catch {
    return false;
  }
}

function copyState(from: string, to: string): void {
  const sibling = `${to}.${process.pid}.tmp`;
  fs.cpSync(from, sibling, { recursive: true, filter: (source) => path.basename(source) !== 'locks' });
  movePrivate(sibling, to);
}

function noteIn(folder: string): Note | undefined {
  try {
    return noteSchema.parse(JSON.parse(fs.readFileSync(path.join(folder, NOTE), 'utf8')));
  } catch {
    return undefined;
  }
}

function keepNote(folder: string, note: Note): void {
  const kept = noteIn(folder);
  if (kept?.root === note.root && kept.identity === note.identity) return;
  try {
    makePrivateFolder(folder);
    fs.writeFileSync(path.join(folder, NOTE), JSON.stringify(note), { mode: 0o600 });
  } catch {
    // Whatever needs the state folder will say that it cannot be written, and the next opening tries again.
  }
}
