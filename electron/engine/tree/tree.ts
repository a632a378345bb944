import type { Quote } from '@shared/plan';
import { type Cache, NO_CACHE } from '../cache';
import { addTo, lazy } from '../collections';
import type { Document, Span, Statement } from '../documents/types';
import { hashOf } from '../fingerprint';
import { formatByName } from '../formats/by-name';
import type { Format, Formats } from '../formats/types';
import type { Secret } from '../secrets/secrets';
import { Links } from './links';
import { type Outline, outlineOf } from './outline';
import { foldersAbove } from './paths';
import type { InstructionFile, Snapshot } from './snapshot';
import { bytesOf, type FileContent, fileOnDisk, type TreeFile } from './tree-file';

interface Surroundings {
  unentered: readonly string[];
  instructions: readonly InstructionFile[];
  /** Files whose links resolve from another folder than their own. */
  linkBases: Record<string, string>;
  /** For a file that is yet to be made. One that is there carries its own. */
  formats?: Formats;
  cache: Cache;
}

/** A root in memory: as it is on disk, or as some proposals would leave it. It never changes. */
export class Tree {
  readonly links: Links = new Links(this);
  private readonly sorted = lazy(() => [...this.files.keys()].filter((path) => !this.isOutside(path)).sort());
  private readonly byId = lazy(() => new Map(Array.from(this.files.values(), (file) => [file.id, file])));
  private readonly folders = lazy(() => {
    const folders = new Map<string, string[]>();
    for (const path of this.sorted()) for (const folder of foldersAbove(path)) addTo(folders, folder, path);
    return folders;
  });
  private readonly spellings = lazy(() => {
    const paths = [...this.folders().keys(), ...this.sorted().toReversed()];
    return new Map(paths.map((path) => [path.normalize().toLowerCase(), path]));
  });

  constructor(
    readonly files: ReadonlyMap<string, TreeFile>,
    readonly surroundings: Surroundings,
  ) {}

  /** Files that are unchanged since `earlier` are not parsed again. */
  static of({ files, unentered, instructions = [] }: Snapshot, earlier?: Tree, cache = NO_CACHE): Tree {
    const entries = files.map((disk): [string, TreeFile] => {
      const known = earlier?.files.get(disk.path);
      const isSame =
        known &&
        disk.content &&
        known.disk?.content?.hash === disk.content.hash &&
        known.disk.isConflictCopy === disk.isConflictCopy;
      return [disk.path, isSame ? { ...known, disk } : fileOnDisk(disk)];
    });
    return new Tree(new Map(entries), { unentered, instructions, linkBases: {}, cache });
  }

  withLinkBases(linkBases: Record<string, string>): Tree {
    return new Tree(this.files, { ...this.surroundings, linkBases });
  }

  /** A tree that was just read, with each file of the root in the format that its layout gives it. */
  withFormats(formats: Formats = formatByName): Tree {
    const files = Array.from(this.files, ([path, file]): [string, TreeFile] => {
      const format = this.isOutside(path) ? formatByName(path) : formats(path);
      return [path, file.disk && file.content && file.content.format !== format ? fileOnDisk(file.disk, format) : file];
    });
    return new Tree(new Map(files), { ...this.surroundings, formats });
  }

  formatOf(path: string): Format {
    return this.files.get(path)?.content?.format ?? (this.surroundings.formats ?? formatByName)(path);
  }

  /** Every file in or below a folder, sorted, whether or not it was read. */
  paths(folder = ''): readonly string[] {
    return folder ? (this.folders().get(folder) ?? []) : this.sorted();
  }

  /** The root's files, and then the instruction files outside it. */
  pathsWithInstructions(): string[] {
    return [...this.sorted(), ...[...this.files.keys()].filter((path) => this.isOutside(path))];
  }

  isOutside(path: string): boolean {
    return this.files.get(path)?.disk?.outside !== undefined;
  }

  /** A path as it is told to a person. */
  shownPath(path: string): string {
    return this.files.get(path)?.disk?.outside ?? path;
  }

  has(path: string): boolean {
    return this.files.has(path);
  }

  isFolder(path: string): boolean {
    return this.folders().has(path);
  }

  /** The file or folder by this name in any case, as `memory.md` is for `MEMORY.md`. */
  find(path: string): string | null {
    return this.has(path) || this.isFolder(path)
      ? path
      : (this.spellings().get(path.normalize().toLowerCase()) ?? null);
  }

  /** False for a file that is missing, unreadable or not text. */
  isRead(path: string): boolean {
    return Boolean(this.files.get(path)?.content);
  }

  /** Empty unless the file `isRead`. */
  text(path: string): string {
    return this.files.get(path)?.content?.text ?? '';
  }

  /** Empty unless the file `isRead`. */
  document(path: string): Document {
    return this.files.get(path)?.content?.document() ?? this.formatOf(path).parse('');
  }

  /** Unlike `document`, it needs no parsing of a file that an earlier scan has seen. */
  outline(path: string): Outline {
    const content = this.files.get(path)?.content;
    return content ? this.cached('outline', content, content.outline) : outlineOf('', this.document(path));
  }

  secrets(path: string): Secret[] {
    const content = this.files.get(path)?.content;
    return content ? this.cached('secrets', content, content.secrets) : [];
  }

  /** Bytes as they would be on disk. */
  size(path: string): number {
    const file = this.files.get(path);
    return file ? (bytesOf(file)?.length ?? file.disk?.size ?? 0) : 0;
  }

  /** Where the file is on disk; for a new one, where it was created. */
  originPath(path: string): string {
    const file = this.files.get(path);
    return file?.disk?.path ?? file?.moves[0]?.from ?? path;
  }

  /** A digest of a file, or of a whole folder, as it is on disk. */
  originHash(path: string): string {
    const files = (this.has(path) ? [path] : this.paths(path)).map((each) => this.files.get(each));
    return hashOf(files.map((file) => hashOf(file?.first?.text ?? `${file?.id}:${file?.disk?.size}`)).join());
  }

  /** The proposals that created, edited or moved a file. */
  changedBy(path: string): string[] {
    return this.files.get(path)?.changedBy ?? [];
  }

  /** Where a file on disk is now; null once it is deleted. */
  locate(diskPath: string): string | null {
    return this.byId().get(diskPath)?.path ?? null;
  }

  /** A judged statement as it is now; null once it is removed or reworded. */
  follow(entry: { file: { path: string }; statement: Statement }): { path: string; statement: Statement } | null {
    const { statement } = entry;
    const file = this.byId().get(entry.file.path);
    let start: number | null = statement.start;
    for (const revision of file?.revisions ?? []) start = start === null ? null : revision.forward(start);
    const now = start === null ? undefined : file?.content?.statementsByStart().get(start);
    return file && now?.text === statement.text ? { path: file.path, statement: now } : null;
  }

  /** Evidence for a proposal: a statement or span, at its lines on disk. Without one, the file's first statement. */
  quote(path: string, span?: Span & { text?: string }): Quote {
    const file = this.files.get(path);
    const quoted = span ?? this.opening(path);
    const lineOf = (offset: number): number => {
      const onDisk = file?.revisions.reduceRight((at, revision) => revision.backward(at), offset) ?? offset;
      const lines = file?.first?.lines();
      return lines ? Math.max(1, Math.min(lines.lineAt(onDisk), lines.count)) : 1;
    };
    return {
      path: this.originPath(path),
      line: lineOf(quoted.start),
      endLine: lineOf(Math.max(quoted.start, quoted.end - 1)),
      text: quoted.text ?? this.text(path).slice(quoted.start, quoted.end).trim(),
    };
  }

  private cached<T>(name: string, { id }: FileContent, compute: () => T): T {
    return id === undefined ? compute() : this.surroundings.cache.get([name, id], compute);
  }

  private opening(path: string): Span & { text: string } {
    const { statements, title } = this.document(path);
    return statements.find(({ kind }) => kind !== 'description') ?? statements[0] ?? { start: 0, end: 0, text: title };
  }
}
