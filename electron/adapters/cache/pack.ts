import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { makePrivateFolder } from '../state/private-files';
import { NAME_BYTES } from './seal';

// A pack is a checksum and then, for each result, its name, its length and its bytes.

const CHECKSUM_BYTES = 32;
const HEAD_BYTES = NAME_BYTES + 4;

/** Sealed results by name, the most recently used first. */
export type Pack = Map<string, Buffer>;

/** Empty if the file is missing, unreadable or damaged. */
export function readPack(file: string): Pack {
  const pack: Pack = new Map();
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(file);
  } catch {
    return pack;
  }
  const body = bytes.subarray(CHECKSUM_BYTES);
  if (!hash('sha256', body, 'buffer').equals(bytes.subarray(0, CHECKSUM_BYTES))) return pack;
  for (let at = 0; at < body.length;) {
    const end = at + HEAD_BYTES + body.readUInt32LE(at + NAME_BYTES);
    pack.set(body.toString('latin1', at, at + NAME_BYTES), body.subarray(at + HEAD_BYTES, end));
    at = end;
  }
  return pack;
}

export function sizeInPack(sealed: Buffer): number {
  return HEAD_BYTES + sealed.length;
}

/** Not flushed: a pack that a crash tears fails its checksum. */
export function writePack(file: string, pack: Pack): void {
  const bytes = Buffer.alloc([...pack.values()].reduce((sum, sealed) => sum + sizeInPack(sealed), CHECKSUM_BYTES));
  let at = CHECKSUM_BYTES;
  for (const [name, sealed] of pack) {
    bytes.write(name, at, 'latin1');
    bytes.writeUInt32LE(sealed.length, at + NAME_BYTES);
    bytes.set(sealed, at + HEAD_BYTES);
    at += sizeInPack(sealed);
  }
  bytes.set(hash('sha256', bytes.subarray(CHECKSUM_BYTES), 'buffer'));
  const sibling = `${file}.${process.pid}.tmp`;
  makePrivateFolder(path.dirname(file));
  try {
    fs.writeFileSync(sibling, bytes, { mode: 0o600 });
    fs.renameSync(sibling, file);
  } finally {
    fs.rmSync(sibling, { force: true });
  }
}
