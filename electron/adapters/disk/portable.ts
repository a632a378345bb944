import nodeFs from 'node:fs';
import path from 'node:path';
import { codeOf } from './causes';

/** File operations that need care to mean the same on every system. */

export type FileSystem = typeof nodeFs;

const BUSY_RETRIES = 6;

/** Without symlinks, and in the case that the disk has: on Windows and macOS, `Memory` and `memory` are one root. */
export function truePath(file: string, fs: FileSystem = nodeFs): string {
  try {
    return fs.realpathSync.native(file);
  } catch (error) {
    // Some of Windows' virtual drives cannot answer.
    if (codeOf(error) === 'ENOENT') throw error;
    return fs.realpathSync(file);
  }
}

/** On Windows, a virus scanner or an indexer holds a file for a moment. */
export function whileBusy<T>(action: () => T): T {
  for (let attempt = 0; ; attempt++) {
    try {
      return action();
    } catch (error) {
      const isBusy = codeOf(error) === 'EBUSY' || (process.platform === 'win32' && codeOf(error) === 'EPERM');
      if (!isBusy || attempt === BUSY_RETRIES) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10 * 2 ** attempt);
    }
  }
}

/** Makes the names in a folder outlast a power cut. Flushing a file covers only its content. */
export function syncFolder(folder: string, fs: FileSystem = nodeFs): void {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(folder, 'r');
    fs.fsyncSync(descriptor);
  } catch {
    // Windows and some network shares cannot sync a folder, and the change has been made all the same.
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Makes a folder and those above it, durably. Returns the ones that are new, outermost first. */
export function makeFolders(folder: string, mode?: number, fs: FileSystem = nodeFs): string[] {
  const made: string[] = [];
  for (let each = folder; !fs.existsSync(each) && each !== path.dirname(each); each = path.dirname(each))
    made.unshift(each);
  if (made.length) fs.mkdirSync(folder, { recursive: true, mode });
  for (const each of made) syncFolder(path.dirname(each), fs);
  return made;
}
