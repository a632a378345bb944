import fs from 'node:fs';
import path from 'node:path';
import type { Probe } from '../../engine/contract/files';
import { decode } from '../../engine/documents/encoding';

const HEAD_BYTES = 8192;

export function probeOf(root: string): Probe {
  return {
    list(folder) {
      const isFolder = (entry: fs.Dirent): boolean =>
        entry.isSymbolicLink() ? leadsToFolder(path.join(root, folder, entry.name)) : entry.isDirectory();
      try {
        const entries = fs.readdirSync(path.join(root, folder), { withFileTypes: true });
        return entries.map((entry) => ({ name: entry.name, isFolder: isFolder(entry) }));
      } catch {
        return [];
      }
    },
    head(file) {
      try {
        const decoded = decode(readStart(path.join(root, file)));
        return 'text' in decoded ? decoded.text : null;
      } catch {
        return null;
      }
    },
    size: (file) => fs.statSync(path.join(root, file), { throwIfNoEntry: false })?.size ?? 0,
  };
}

function leadsToFolder(link: string): boolean {
  try {
    return fs.statSync(link).isDirectory();
  } catch {
    return false;
  }
}

function readStart(file: string): Buffer {
  // Non-blocking, or a named pipe would wait for a writer for ever.
  const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    const buffer = Buffer.alloc(HEAD_BYTES);
    return buffer.subarray(0, fs.readSync(descriptor, buffer));
  } finally {
    fs.closeSync(descriptor);
  }
}
