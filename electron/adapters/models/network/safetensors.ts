import fs from 'node:fs';
import { z } from 'zod';

const LENGTH_BYTES = 8;
const entrySchema = z.object({
  dtype: z.literal('F32'),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.number(), z.number()]),
});

/** A file of named float32 tensors. It stays open, and only what is asked for is read. */
export class Safetensors {
  private readonly descriptor: number;
  private readonly header: Record<string, unknown>;
  private readonly dataStart: number;

  constructor(private readonly file: string) {
    this.descriptor = fs.openSync(file, 'r');
    const length = this.fill(Buffer.alloc(LENGTH_BYTES), 0).readUInt32LE();
    this.header = JSON.parse(this.fill(Buffer.alloc(length), LENGTH_BYTES).toString()) as Record<string, unknown>;
    this.dataStart = LENGTH_BYTES + length;
  }

  tensor(name: string): { shape: number[]; bytes: Buffer } {
    const { shape, start, end } = this.locate(name);
    return { shape, bytes: this.fill(Buffer.alloc(end - start), start) };
  }

  /** The given rows of a matrix, end to end. A vocabulary is most of a model, and need never be in memory. */
  rows(name: string, indices: number[]): Float32Array {
    const { shape, start } = this.locate(name);
    const width = shape[1] ?? 0;
    const rows = new Float32Array(indices.length * width);
    for (const [place, index] of indices.entries()) {
      const row = rows.subarray(place * width, (place + 1) * width);
      this.fill(row, start + index * row.byteLength);
    }
    return rows;
  }

  private locate(name: string): { shape: number[]; start: number; end: number } {
    const entry = entrySchema.safeParse(this.header[name]).data;
    if (!entry) throw new Error(`${this.file} has no float32 tensor called ${name}.`);
    const [start, end] = entry.data_offsets;
    return { shape: entry.shape, start: this.dataStart + start, end: this.dataStart + end };
  }

  private fill<T extends Buffer | Float32Array>(target: T, position: number): T {
    const read = fs.readSync(this.descriptor, target, 0, target.byteLength, position);
    if (read < target.byteLength) throw new Error(`${this.file} is cut short.`);
    return target;
  }
}
