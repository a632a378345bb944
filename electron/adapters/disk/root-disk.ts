import nodeFs from 'node:fs';
import path from 'node:path';
import { fingerprint } from '../../engine/fingerprint';
import { foldersAbove, isContained } from '../../engine/tree/paths';
import { codeOf } from './causes';
import { giveTo, type Owner, ownerFor } from './owners';
import { type FileSystem, makeFolders, syncFolder, truePath, whileBusy } from './portable';

/** Each takes a file descriptor. */
const MOST_HELD = 500;
const NEWLINE = 0x0a;

/** A path inside the root, relative and with forward slashes; null for one outside it. */
export function relativeTo(root: string, absolute: string): string | null {
  const relative = path.relative(root, absolute).split(path.sep).join('/');
  return relative === '..' || relative.startsWith('../') || path.isAbsolute(relative) ? null : relative;
}

/**
 * The only code that writes in a root, or to an instruction file. It is synchronous, so that nothing of this process runs between a check
 * and the rename that relies on it.
 */
export class RootDisk {
  private readonly held: { file: string; descriptor: number; seen: Buffer }[] = [];
  private readonly admitted = new Set<string>();

  constructor(
    readonly root: string,
    private readonly fs: FileSystem = nodeFs,
  ) {}

  /** Lets these instruction files be read and replaced although they lie outside the root. */
  admit(files: string[]): void {
    for (const file of files) if (!isContained(file) && /\.md$/i.test(file)) this.admitted.add(file);
  }

  /** Null when there is no such file. */
  read(file: string): Buffer | null {
    return this.unlessMissing(() => this.fs.readFileSync(this.locate(file)));
  }

  mode(file: string): number | undefined {
    return this.unlessMissing(() => this.fs.statSync(this.locate(file)).mode & 0o7777) ?? undefined;
  }

  /** Writes a file's next content beside it, durably. */
  stage(file: string, run: string, bytes: Uint8Array, mode?: number): void {
    const sibling = this.sibling(file, run);
    const owner = this.prepare(file);
    this.fs.rmSync(sibling, { force: true });
    this.fs.writeFileSync(sibling, bytes, { flag: 'wx', flush: true, mode });
    giveTo(owner, sibling, this.fs);
    if (mode !== undefined) this.fs.chmodSync(sibling, mode);
  }

  /** Puts the staged content in place. `check` throws if the file is not as expected; it runs before every attempt. */
  publish(file: string, run: string, check: () => void): void {
    const [sibling, target] = [this.sibling(file, run), this.locate(file)];
    // A rename would replace a read-only file without complaint.
    this.unlessMissing(() => {
      this.fs.accessSync(target, this.fs.constants.W_OK);
    });
    const isNew = !this.fs.existsSync(target);
    if (!isNew) this.link(target, this.sibling(file, run, 'old'));
    whileBusy(() => {
      check();
      // Unlike a rename, a link cannot replace a file that the agent has just made.
      if (isNew && this.link(sibling, target)) return;
      if (isNew) check();
      this.fs.renameSync(sibling, target);
    });
    syncFolder(path.dirname(target), this.fs);
  }

  remove(file: string, run: string, check: () => void): void {
    const target = this.locate(file);
    this.link(target, this.sibling(file, run, 'old'));
    whileBusy(() => {
      check();
      this.fs.unlinkSync(target);
    });
    syncFolder(path.dirname(target), this.fs);
  }

  /**
   * The file that a run replaced or removed, with whatever has reached it since. It has a name until `discard`, and is
   * held open until `release`, for a writer that opened it before the run.
   */
  displaced(file: string, run: string): Buffer | null {
    const old = this.sibling(file, run, 'old');
    const seen = this.unlessMissing(() => this.fs.readFileSync(old));
    if (seen && this.held.length < MOST_HELD) this.held.push({ file, seen, descriptor: this.fs.openSync(old, 'r') });
    return seen;
  }

  /** Lets go of the displaced files, and returns each that has changed since it was seen. */
  release(): { file: string; seen: Buffer; now: Buffer; mode: number }[] {
    const held = this.held.splice(0);
    try {
      return held.flatMap(({ file, seen, descriptor }) => {
        const { size, mode } = this.fs.fstatSync(descriptor);
        return size === seen.length ? [] : { file, seen, now: this.fs.readFileSync(descriptor), mode: mode & 0o7777 };
      });
    } finally {
      for (const { descriptor } of held) this.fs.closeSync(descriptor);
    }
  }

  /** Adds whole lines in place, so that it cannot displace another writer's. */
  append(file: string, lines: Uint8Array, mode?: number): void {
    const last = this.read(file)?.at(-1);
    const gap = last === undefined || last === NEWLINE ? [] : [NEWLINE];
    const [target, owner] = [this.locate(file), this.prepare(file)];
    this.fs.appendFileSync(target, Buffer.concat([Buffer.from(gap), lines]), { flush: true, mode });
    giveTo(owner, target, this.fs);
  }

  discard(file: string, run: string): void {
    for (const sibling of [this.sibling(file, run, 'old'), this.sibling(file, run)]) {
      whileBusy(() => {
        this.unlessMissing(() => {
          this.fs.unlinkSync(sibling);
        });
      });
    }
  }

  /** The folders that writing these files would create. */
  missingFolders(files: string[]): string[] {
    return [...new Set(files.filter(isContained).flatMap(foldersAbove))].filter(
      (folder) => !this.fs.existsSync(path.join(this.root, folder)),
    );
  }

  /** Removes those of these folders that are empty, innermost first. */
  removeIfEmpty(folders: string[]): void {
    for (const folder of folders.toSorted((a, b) => b.length - a.length)) {
      try {
        this.fs.rmdirSync(this.locate(folder));
      } catch {
        // It still holds something.
      }
    }
  }

  /** Makes the folders that a file needs, and returns whom it must belong to. */
  private prepare(file: string): Owner | undefined {
    const target = this.locate(file);
    const owner = ownerFor(target, this.root, this.fs);
    for (const folder of makeFolders(path.dirname(target), undefined, this.fs)) giveTo(owner, folder, this.fs);
    return owner;
  }

  /** False when no hard link can be made, as on FAT. */
  private link(existing: string, name: string): boolean {
    try {
      this.fs.linkSync(existing, name);
      return true;
    } catch {
      return false;
    }
  }

  private sibling(file: string, run: string, age: 'new' | 'old' = 'new'): string {
    const target = this.locate(file);
    const name = path.basename(target);
    const stem = age === 'new' ? name.slice(-60) : `${fingerprint(name)}.old`;
    return path.join(path.dirname(target), `.${stem}.${run}.winnow-tmp`);
  }

  /** Follows symlinks, so that writing keeps them, and refuses any that leave the root. */
  private locate(file: string): string {
    if (this.admitted.has(file)) return this.realPath(path.resolve(this.root, file));
    const real = isContained(file) ? this.realPath(path.join(this.root, file)) : null;
    if (real === null || !isContained(relativeTo(this.root, real) ?? '..')) throw new Error('it lies outside the root');
    return real;
  }

  private realPath(absolute: string): string {
    const real = this.unlessMissing(() => truePath(absolute, this.fs));
    return real ?? path.join(this.realPath(path.dirname(absolute)), path.basename(absolute));
  }

  private unlessMissing<T>(action: () => T): T | null {
    try {
      return action();
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return null;
      throw error;
    }
  }
}

/** Whether a file or folder, which need not exist yet, lies in the root. */
export function isWithin(root: string, file: string): boolean {
  let place = path.resolve(file);
  while (!nodeFs.existsSync(place) && path.dirname(place) !== place) place = path.dirname(place);
  return relativeTo(root, truePath(place)) !== null;
}
