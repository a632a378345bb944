import fs from 'node:fs';
import path from 'node:path';
import type { Basis, Cache } from '../../engine/cache';
import { fingerprint } from '../../engine/fingerprint';
import { type Pack, readPack, sizeInPack, writePack } from './pack';
import { type Address, addressOf, seal, unseal } from './seal';

/** The build puts a digest of the source here, so that no result outlives the code that made it. */
declare const SOURCE_DIGEST: string | undefined;

const MB = 1024 * 1024;

export interface CacheLimits {
  /** In bytes. */
  perRoot: number;
  inAll: number;
}

const LIMITS: CacheLimits = { perRoot: 64 * MB, inAll: 256 * MB };

interface Result extends Address {
  value: unknown;
  isUsed: boolean;
}

/** One root's results, in memory and in a file. Whatever goes wrong with the file costs only time. */
export class RootCache implements Cache {
  private readonly folder: string;
  private readonly file: string;
  /** By basis. */
  private readonly results = new Map<string, Result>();
  private pack?: Pack;

  constructor(
    home: string,
    private readonly root: string,
    /** Each is a file of its own. */
    part: 'verdicts' | 'plans' = 'verdicts',
    private readonly limits = LIMITS,
  ) {
    // What counts as a letter depends on the runtime's Unicode.
    const version = fingerprint(typeof SOURCE_DIGEST === 'string' ? SOURCE_DIGEST : '', process.versions.unicode ?? '');
    this.folder = path.join(home, 'cache');
    this.file = path.join(this.folder, `${fingerprint(root)}-${version}.${part}`);
  }

  get<T>(basis: Basis, compute: () => T): T {
    const whole = basis.join('\0');
    const result = this.results.get(whole) ?? this.load(whole, compute);
    result.isUsed = true;
    return result.value as T;
  }

  /** For a result that cannot be computed on the spot. Undefined unless the file has it. */
  find(basis: Basis): unknown {
    const { name, key } = addressOf(basis.join('\0'));
    const sealed = this.stored().get(name);
    return sealed && unseal(sealed, key);
  }

  set(basis: Basis, value: unknown): void {
    const whole = basis.join('\0');
    this.stored().delete(addressOf(whole).name);
    this.load(whole, () => value);
  }

  /** Stores what is new. What was not used since the last save leaves memory, and is the first to leave the file. */
  save(): void {
    const stored = this.stored();
    const used: Result[] = [];
    for (const [basis, result] of this.results) {
      if (result.isUsed) used.push(result);
      else this.results.delete(basis);
      result.isUsed = false;
    }
    try {
      if (used.every(({ name }) => stored.has(name))) {
        const now = new Date();
        fs.utimesSync(this.file, now, now);
        return;
      }
      const current = new Map(used.map(({ name, key, value }) => [name, stored.get(name) ?? seal(value, key)]));
      this.pack = bounded(current, stored, this.limits.perRoot);
      writePack(this.file, this.pack);
      this.dropOldestFiles();
    } catch {
      // The next scan does the work again.
    }
  }

  /** Deletes what any version has stored for this root. */
  clear(): void {
    this.results.clear();
    this.pack = undefined;
    const isFolder = fs.statSync(this.folder, { throwIfNoEntry: false })?.isDirectory();
    for (const name of isFolder ? fs.readdirSync(this.folder) : [])
      if (name.startsWith(fingerprint(this.root))) fs.rmSync(path.join(this.folder, name), { force: true });
  }

  private load(basis: string, compute: () => unknown): Result {
    const { name, key } = addressOf(basis);
    const sealed = this.stored().get(name);
    const result = { name, key, value: sealed ? unseal(sealed, key) : compute(), isUsed: true };
    this.results.set(basis, result);
    return result;
  }

  private stored(): Pack {
    return (this.pack ??= readPack(this.file));
  }

  private dropOldestFiles(): void {
    const files = fs.readdirSync(this.folder).map((name) => {
      const file = path.join(this.folder, name);
      const { size, mtimeMs } = fs.statSync(file);
      return { file, size, mtimeMs };
    });
    let total = 0;
    for (const { file, size } of files.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
      total += size;
      if (total > this.limits.inAll) fs.rmSync(file, { force: true });
    }
  }
}

/** The current results, and as many bytes again of older ones, which an undo or another option may need. */
function bounded(current: Pack, older: Pack, limit: number): Pack {
  const needed = [...current.values()].reduce((sum, sealed) => sum + sizeInPack(sealed), 0);
  let room = Math.min(limit, 2 * needed + MB);
  const pack: Pack = new Map();
  for (const [name, sealed] of [...current, ...older]) {
    if (pack.has(name) || sizeInPack(sealed) > room) continue;
    room -= sizeInPack(sealed);
    pack.set(name, sealed);
  }
  return pack;
}
