import fs from 'node:fs';
import path from 'node:path';
import type { Basis, Cache } from '../../engine/cache';
import { fingerprint } from '../../engine/fingerprint';
import { CACHE_LIMITS, cacheFolderOf, markUsed, readChecked, versionOn, writeChecked } from './files';
import { bounded, bytesOf, type Pack, packIn } from './pack';
import { type Address, addressOf, seal, unseal } from './seal';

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
    part: 'judgement' | 'plans' = 'judgement',
    private readonly limits = CACHE_LIMITS,
  ) {
    // What counts as a letter depends on the runtime's Unicode.
    const version = versionOn(process.versions.unicode);
    this.folder = cacheFolderOf(home);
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
    if (used.every(({ name }) => stored.has(name))) {
      markUsed(this.file);
      return;
    }
    const current = new Map(used.map(({ name, key, value }) => [name, stored.get(name) ?? seal(value, key)]));
    this.pack = bounded(current, stored, this.limits.perRoot);
    writeChecked(this.file, bytesOf(this.pack), this.limits.inAll);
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
    return (this.pack ??= packIn(readChecked(this.file)));
  }
}
