import fs from 'node:fs';
import path from 'node:path';
import { hashOf } from '../../../engine/fingerprint';
import { writePrivate } from '../../state/private-files';

const KEY_BYTES = 16;
const HEADER_BYTES = Uint32Array.BYTES_PER_ELEMENT;
const SUFFIX = '.rows';
const LIMITS = { segments: 64, rows: 100_000 };

export function keyOf(content: string): string {
  return hashOf(content).slice(0, KEY_BYTES * 2);
}

/**
 * Rows of floats by key, on disk. Each save is a new segment that is named after its hash and never changed, so
 * processes need no lock and damage shows. What cannot be read or written is only computed again.
 */
export class RowStore {
  private readonly rows = new Map<string, Float32Array>();

  constructor(
    private readonly folder: string,
    limits = LIMITS,
  ) {
    const segments = attempt(() => this.segmentsOldestFirst()) ?? [];
    for (const file of segments) attempt(() => this.load(file));
    if (segments.length > limits.segments) attempt(() => this.merge(segments, limits.rows));
  }

  get(key: string): Float32Array | undefined {
    return this.rows.get(key);
  }

  add(entries: [key: string, row: Float32Array][]): void {
    for (const [key, row] of entries) this.rows.set(key, row);
    attempt(() => this.write(entries));
  }

  private segmentsOldestFirst(): string[] {
    return fs
      .readdirSync(this.folder)
      .filter((name) => name.endsWith(SUFFIX))
      .map((name) => path.join(this.folder, name))
      .map((file) => ({ file, time: fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => a.time - b.time)
      .map(({ file }) => file);
  }

  /** A segment is the width of its rows, then each key followed by its row. */
  private load(file: string): void {
    const bytes = fs.readFileSync(file);
    if (hashOf(bytes) !== path.basename(file, SUFFIX)) {
      fs.rmSync(file);
      return;
    }
    const width = bytes.readUInt32LE();
    for (let start = HEADER_BYTES; start < bytes.length;) {
      const row = new Float32Array(bytes.buffer, bytes.byteOffset + start + KEY_BYTES, width);
      this.rows.set(bytes.toString('hex', start, start + KEY_BYTES), row);
      start += KEY_BYTES + row.byteLength;
    }
  }

  private write(entries: [string, Float32Array][]): string {
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt32LE(entries[0]?.[1].length ?? 0);
    const records = entries.flatMap(([key, row]) => [
      Buffer.from(key, 'hex'),
      Buffer.from(row.buffer, row.byteOffset, row.byteLength),
    ]);
    const bytes = Buffer.concat([header, ...records]);
    const file = path.join(this.folder, hashOf(bytes) + SUFFIX);
    writePrivate(file, bytes);
    return file;
  }

  private merge(segments: string[], newest: number): void {
    const merged = this.write([...this.rows].slice(-newest));
    for (const file of segments) if (file !== merged) fs.rmSync(file, { force: true });
  }
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
