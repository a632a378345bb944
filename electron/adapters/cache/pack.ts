import { NAME_BYTES } from './seal';

/** Sealed results by name, the most recently used first. As bytes, each is its name, its length and itself. */
export type Pack = Map<string, Buffer>;

const HEAD_BYTES = NAME_BYTES + 4;
/** Even a small root has this much room for older results. */
const LEAST_SPARE = 1024 * 1024;

function sizeOf(pack: Pack): number {
  return [...pack.values()].reduce((sum, sealed) => sum + HEAD_BYTES + sealed.length, 0);
}

export function packIn(bytes: Buffer = Buffer.alloc(0)): Pack {
  const pack: Pack = new Map();
  for (let at = 0; at < bytes.length;) {
    const end = at + HEAD_BYTES + bytes.readUInt32LE(at + NAME_BYTES);
    pack.set(bytes.toString('latin1', at, at + NAME_BYTES), bytes.subarray(at + HEAD_BYTES, end));
    at = end;
  }
  return pack;
}

export function bytesOf(pack: Pack): Buffer {
  const bytes = Buffer.alloc(sizeOf(pack));
  let at = 0;
  for (const [name, sealed] of pack) {
    bytes.write(name, at, 'latin1');
    bytes.writeUInt32LE(sealed.length, at + NAME_BYTES);
    bytes.set(sealed, at + HEAD_BYTES);
    at += HEAD_BYTES + sealed.length;
  }
  return bytes;
}

/** The current results, and about as many bytes again of older ones, which an undo or another option may need. */
export function bounded(current: Pack, older: Pack, limit: number): Pack {
  let room = Math.min(limit, 2 * sizeOf(current) + LEAST_SPARE);
  const pack: Pack = new Map();
  for (const [name, sealed] of [...current, ...older]) {
    if (pack.has(name) || HEAD_BYTES + sealed.length > room) continue;
    room -= HEAD_BYTES + sealed.length;
    pack.set(name, sealed);
  }
  return pack;
}
