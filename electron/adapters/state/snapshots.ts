import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { DEFAULT_SNAPSHOT_LIMIT } from '@shared/history';
import { fingerprint, hashOf } from '../../engine/fingerprint';
import { codeOf } from '../disk/causes';
import { withLock } from './lock';
import { readState, removePrivate, writePrivate, writeState } from './private-files';

const PACK = '.pack';

const sightingSchema = z.object({
  at: z.string(),
  /** The look before; null for the first. */
  since: z.string().nullable(),
  /** How many runs came before it, which orders it among them whatever the clock does. */
  runs: z.number(),
  rewrites: z.array(z.object({ path: z.string(), before: z.string().nullable(), after: z.string().nullable() })),
});

const logSchema = z.object({
  /** What differed from what was expected, oldest first. */
  sightings: z.array(sightingSchema),
  /** The hash of each file at the latest look, and the number of runs before that. */
  files: z.record(z.string(), z.string()),
  runs: z.number(),
  /** By pack: the hash and size of each version in it, in order. */
  packs: z.record(z.string().regex(/^\w+$/), z.array(z.tuple([z.string(), z.number()]))),
});
export type SnapshotLog = z.infer<typeof logSchema>;

/**
 * Every version of a root's files that a scan has seen, by hash. Those that one scan adds share a pack, so that they
 * are made durable by one write. The copies that runs need are kept elsewhere, and nothing here can drop them.
 */
export class Snapshots {
  constructor(
    private readonly folder: string,
    private readonly root: string,
  ) {}

  /** Not the root's lock, which is held already when `apply` scans. */
  locked<T>(work: () => T): Promise<T> {
    return withLock(this.path('locks'), this.root, work);
  }

  log(): SnapshotLog {
    return readState(this.path('log.json'), logSchema) ?? { sightings: [], files: {}, runs: 0, packs: {} };
  }

  /** Also deletes the packs that the log no longer names. */
  save(log: SnapshotLog): void {
    writeState(this.path('log.json'), log);
    for (const name of fs.readdirSync(this.folder))
      if (name.includes(PACK) && !Object.hasOwn(log.packs, path.basename(name, PACK))) removePrivate(this.path(name));
  }

  /** The digest of what the latest look saw, and when that was. */
  latest(): { digest: string; at: string } | undefined {
    const digest = fs.existsSync(this.path('log.json')) ? readState(this.path('latest.json'), z.string()) : undefined;
    return digest === undefined ? undefined : { digest, at: fs.statSync(this.path('latest.json')).mtime.toISOString() };
  }

  /** Without a digest, the same was seen again, which costs no write. */
  markSeen(at: Date, digest?: string): void {
    if (digest !== undefined) writeState(this.path('latest.json'), digest);
    fs.utimesSync(this.path('latest.json'), at, at);
  }

  limit(): number {
    return readState(this.path('limit.json'), z.number()) ?? DEFAULT_SNAPSHOT_LIMIT;
  }

  saveLimit(bytes: number): void {
    writeState(this.path('limit.json'), bytes);
  }

  add(log: SnapshotLog, versions: Map<string, Uint8Array>): void {
    if (versions.size === 0) return;
    const name = fingerprint([...versions.keys()].join());
    writePrivate(this.path(name + PACK), Buffer.concat([...versions.values()]));
    log.packs[name] = Array.from(versions, ([hash, bytes]) => [hash, bytes.length]);
  }

  /** The space is freed by `save`. */
  drop(log: SnapshotLog, hashes: Set<string>): void {
    const read = this.reader(log);
    const packs = Object.entries(log.packs);
    const thinned = new Map(packs.filter(([, versions]) => versions.some(([hash]) => hashes.has(hash))));
    log.packs = Object.fromEntries(packs.filter(([name]) => !thinned.has(name)));
    for (const versions of thinned.values()) {
      const staying = new Map<string, Uint8Array>();
      for (const [hash] of versions) {
        const bytes = hashes.has(hash) ? null : read(hash);
        if (bytes) staying.set(hash, bytes);
      }
      this.add(log, staying);
    }
  }

  /** Reads a version; null when it is not kept, or is damaged. */
  reader({ packs }: SnapshotLog): (hash: string) => Buffer | null {
    const places = new Map<string, { pack: string; offset: number; size: number }>();
    for (const [pack, versions] of Object.entries(packs)) {
      let offset = 0;
      for (const [hash, size] of versions) {
        places.set(hash, { pack, offset, size });
        offset += size;
      }
    }
    return (hash) => {
      const place = places.get(hash);
      const bytes = place && readPart(this.path(place.pack + PACK), place.offset, place.size);
      return bytes && hashOf(bytes) === hash ? bytes : null;
    };
  }

  private path(name: string): string {
    return path.join(this.folder, name);
  }
}

/** The size of each kept version, by hash. */
export function sizesIn({ packs }: SnapshotLog): Map<string, number> {
  return new Map(Object.values(packs).flat());
}

function readPart(file: string, offset: number, size: number): Buffer | null {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, 'r');
    const bytes = Buffer.alloc(size);
    fs.readSync(descriptor, bytes, 0, size, offset);
    return bytes;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null;
    throw error;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}
