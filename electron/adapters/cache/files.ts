import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { makeFolders } from '../disk/portable';

// A file of the cache is a checksum and then its bytes. It is written in place and not flushed: one that is torn, by a
// crash or by two writers, fails its checksum, and a killed process leaves no temporary file.

/** The build puts a digest of the source here, so that nothing in the cache outlives the code that made it. */
declare const SOURCE_DIGEST: string | undefined;

const CHECKSUM_BYTES = 32;
const MB = 1024 * 1024;

/** In bytes. */
export const CACHE_LIMITS = { perRoot: 64 * MB, inAll: 256 * MB };

export function cacheFolderOf(home: string): string {
  return path.join(home, 'cache');
}

/** For the names of files that are good for this build, on a runtime of this kind. */
export function versionOn(runtime = ''): string {
  return hash('sha256', `${typeof SOURCE_DIGEST === 'string' ? SOURCE_DIGEST : ''} ${runtime}`).slice(0, 12);
}

/** Undefined if the file is missing, unreadable or damaged. */
export function readChecked(file: string): Buffer | undefined {
  try {
    const bytes = fs.readFileSync(file);
    const body = bytes.subarray(CHECKSUM_BYTES);
    return hash('sha256', body, 'buffer').equals(bytes.subarray(0, CHECKSUM_BYTES)) ? body : undefined;
  } catch {
    return undefined;
  }
}

/** Then deletes the files that were used longest ago, until the folder holds at most `limit` bytes. */
export function writeChecked(file: string, body: Buffer, limit: number): void {
  try {
    makeFolders(path.dirname(file), 0o700);
    fs.writeFileSync(file, Buffer.concat([hash('sha256', body, 'buffer'), body]), { mode: 0o600 });
    dropOldest(path.dirname(file), limit);
  } catch {
    // The work is done again next time.
  }
}

export function markUsed(file: string): void {
  try {
    fs.utimesSync(file, new Date(), new Date());
  } catch {
    // It is gone, or goes sooner.
  }
}

function dropOldest(folder: string, limit: number): void {
  const files = fs.readdirSync(folder).map((name) => {
    const file = path.join(folder, name);
    const { size, mtimeMs } = fs.statSync(file);
    return { file, size, mtimeMs };
  });
  let total = 0;
  for (const { file, size } of files.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
    total += size;
    if (total > limit) fs.rmSync(file, { force: true });
  }
}
