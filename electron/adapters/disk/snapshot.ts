import fs from 'node:fs';
import path from 'node:path';
import { WinnowError } from '@shared/errors';
import { isConflictCopy } from '../../engine/documents/conflicts';
import { decode } from '../../engine/documents/encoding';
import { hashOf } from '../../engine/fingerprint';
import { oversize, RootMeter } from '../../engine/limits';
import { isIndexName, isMemoryFolderName } from '../../engine/tree/common-names';
import type { DiskFile, Snapshot } from '../../engine/tree/snapshot';
import { causeOf, codeOf } from './causes';
import { truePath } from './portable';
import { relativeTo } from './root-disk';

export const MEMORY_FILE = /\.(?:md|jsonl)$/i;
const OUTSIDE =
  'It is reached through a symlink that leaves the root, so it is read but never written. Move it into the root to maintain it.';

/** Reads a root once. `root` is a real path. */
export function readSnapshot(
  root: string,
  enters: (folder: string) => boolean = () => true,
  meter = new RootMeter(root),
): Snapshot {
  const files = new Map<string, DiskFile>();
  const unentered: string[] = [];
  const symlinks: string[] = [];
  const visited = new Set<string>();

  const walk = (folder: string, readOnly?: string): void => {
    let entries: fs.Dirent[] = [];
    try {
      entries = fs.readdirSync(path.join(root, folder), { withFileTypes: true });
    } catch (error) {
      unentered.push(folder);
      files.set(folder, unreadable(folder, error));
    }
    for (const entry of entries) {
      const name = folder ? `${folder}/${entry.name}` : entry.name;
      if (entry.isSymbolicLink() && !readOnly) symlinks.push(name);
      else if (entry.isFile()) add(readFile(root, name), { readOnly });
      else if (entry.isDirectory() && isOrdinary(entry.name) && enters(name)) walk(name, readOnly);
      else unentered.push(name);
    }
  };
  const add = (file: DiskFile | null, marks: Partial<DiskFile>): void => {
    if (!file) return;
    meter.add('files', 1, file.path);
    meter.add('bytes', file.content?.bytes.length ?? 0, file.path);
    meter.add('lines', countLines(file.content?.text ?? ''), file.path);
    files.set(file.path, { ...file, ...marks });
  };
  const follow = (name: string): void => {
    const real = truePath(path.join(root, name));
    const inside = relativeTo(root, real);
    const readOnly = inside === null ? OUTSIDE : undefined;
    const stats = fs.statSync(real);
    const target = files.get(inside ?? '');
    if (!stats.isFile()) {
      const isMemory = stats.isDirectory() && isMemoryFolderName(name) && !visited.has(real);
      visited.add(real);
      if (readOnly && isMemory) walk(name, readOnly);
      else unentered.push(name);
    } else if (target && (name.includes('/') || !target.path.includes('/')) && !isIndexName(name)) {
      // One file under two names is read under one of them, or all that it says would be a duplicate.
      target.fixed = true;
      add({ path: name, size: stats.size, content: null }, { fixed: true });
    } else {
      if (target) Object.assign(target, { content: null, fixed: true });
      add(readFile(root, name), { fixed: true, readOnly });
    }
  };

  walk('');
  for (const name of symlinks) {
    try {
      follow(name);
    } catch (error) {
      if (error instanceof WinnowError) throw error;
      if (MEMORY_FILE.test(name))
        files.set(name, unreadable(name, codeOf(error) === 'ENOENT' ? 'it is a symlink to nothing' : error));
      else unentered.push(name);
    }
  }
  for (const file of files.values())
    if (file.content && isConflictCopy(file.path, (name) => files.get(name)?.content?.text)) file.isConflictCopy = true;
  return { files: [...files.values()], unentered };
}

export function isOrdinary(folderName: string): boolean {
  return !folderName.startsWith('.') && folderName !== 'node_modules';
}

/** Null for a file that has gone since its folder was listed. */
export function readFile(root: string, name: string): DiskFile | null {
  const file = path.resolve(root, name);
  try {
    const { size } = fs.statSync(file);
    if (!MEMORY_FILE.test(name) || path.basename(name).startsWith('._')) return { path: name, size, content: null };
    const tooLarge = oversize('bytes', size);
    if (tooLarge) return { path: name, size, content: null, unreadable: tooLarge, pastLimit: true };
    const bytes = fs.readFileSync(file);
    const decoded = decode(bytes);
    const tooLong = 'text' in decoded && oversize('lines', countLines(decoded.text));
    if (tooLong) return { path: name, size, content: null, unreadable: tooLong, pastLimit: true };
    if ('text' in decoded)
      return { path: name, size: bytes.length, content: { bytes, hash: hashOf(bytes), text: decoded.text } };
    return {
      path: name,
      size,
      content: null,
      unreadable: `It is left alone, because ${decoded.cause}. Save it as UTF-8.`,
    };
  } catch (error) {
    return codeOf(error) === 'ENOENT' && !isGarbled(name) ? null : unreadable(name, error);
  }
}

function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

/** Node lists a name that is not UTF-8 with replacement characters, and then finds no file by it. */
function isGarbled(name: string): boolean {
  return name.includes('\ufffd');
}

function unreadable(name: string, error: unknown): DiskFile {
  const message =
    codeOf(error) === 'ENOENT' && isGarbled(name)
      ? 'Its name is not UTF-8, so it cannot be opened and is left alone. Rename it, and scan again.'
      : `It cannot be read (${causeOf(error)}), so it is left alone. Make it readable, and scan again.`;
  return { path: name, size: 0, content: null, unreadable: message };
}
