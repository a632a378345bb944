import type { Quote } from '@shared/plan';
import { OWNER } from '@shared/reading';
import { lazy } from '../collections';
import type { FileClass } from '../contract/files';
import { scanBlocks } from '../documents/blocks';
import { Lines } from '../documents/lines';
import { parseDocument } from '../documents/parse';
import type { Document, Span, Statement } from '../documents/types';
import { fingerprint } from '../fingerprint';
import { classOf } from '../contract/classify';
import { isPinned, type Ledger } from '../contract/ledger';
import type { Situation } from '../contract/types';
import { maskedLines } from '../secrets/masked-lines';
import { isSelf } from '../tree/common-names';
import { nameOf } from '../tree/paths';
import type { Tree } from '../tree/tree';

/** A file as a reader sees it: numbered lines, with secrets masked. */
export class Page {
  readonly lines: Lines;
  readonly shown: () => string[];
  readonly code = lazy(() =>
    /\.jsonl$/i.test(this.path)
      ? []
      : scanBlocks(this.lines, this.lines.lineAt(this.document.frontMatter?.end ?? 0)).blocks.filter(
          ({ type }) => type === 'code',
        ),
  );

  constructor(
    readonly path: string,
    readonly text: string,
    private readonly parse: () => Document,
    readonly file: FileClass,
    mask: (text: string) => string,
  ) {
    this.lines = new Lines(text);
    this.shown = lazy(() => maskedLines(text, mask));
  }

  get document(): Document {
    return this.parse();
  }

  stretch(line: number, endLine: number, isFile = false): Stretch {
    return { page: this, line, endLine, isFile, start: this.lines.start(line), end: this.lines.start(endLine + 1) };
  }

  /** Without the blank lines at either end. */
  trimmed(line: number, endLine: number): Stretch {
    let [first, last] = [line, endLine];
    while (first < last && !this.lines.content(first).trim()) first++;
    while (first < last && !this.lines.content(last).trim()) last--;
    return this.stretch(first, last);
  }

  whole(): Stretch {
    return this.stretch(1, Math.max(1, this.lines.count), true);
  }

  /** Outermost first. */
  headingsAt(line: number): string[] {
    const at = this.lines.start(line);
    return this.document.headings
      .filter(({ start, sectionEnd }) => start <= at && at < sectionEnd)
      .map(({ text }) => text);
  }

  /**
   * The fingerprint by which a line is recorded as read. It leaves out the folder, so a log that is moved need not be
   * read again.
   */
  mark(line: number): string {
    return fingerprint(nameOf(this.path), this.lines.content(line)).slice(0, 10);
  }
}

/** A root's files as pages of numbered, masked lines. The reader and changes by hand both cite lines from it. */
export class Desk {
  readonly tree: Tree;
  private readonly pages = new Map<string, Page | undefined>();

  constructor(
    readonly situation: Situation,
    readonly ledger: Ledger,
    readonly mask: (text: string) => string,
    told: string[],
    /** What the reader is asked, where that is not the review of a root. */
    readonly task?: string,
  ) {
    this.tree = situation.disk;
    const text = told.map((words) => `${words}\n`).join('');
    const file: FileClass = { role: 'journal', store: 'your word' };
    this.pages.set(
      OWNER,
      new Page(
        OWNER,
        text,
        lazy(() => parseDocument('owner.md', text)),
        file,
        mask,
      ),
    );
  }

  /** Undefined for what is not memory, or could not be read. */
  page(path: string): Page | undefined {
    if (!this.pages.has(path)) {
      const { tree } = this;
      const file = tree.isRead(path) && !tree.outline(path).conflict && classOf(this.situation.layout, tree, path);
      this.pages.set(
        path,
        file ? new Page(path, tree.text(path), () => tree.document(path), file, this.mask) : undefined,
      );
    }
    return this.pages.get(path);
  }

  isPinned(path: string, statement?: Statement): boolean {
    return isPinned(this.ledger, this.tree, path, statement);
  }
}

/** As on disk, without the last newline. */
export function sourceOf({ page, start, end }: Stretch): string {
  return page.text.slice(start, end).replace(/\n$/, '');
}

export function shownOf({ page, line, endLine }: Stretch): string {
  return page
    .shown()
    .slice(line - 1, endLine)
    .join('\n');
}

export function statementsIn({ page, start, end }: Stretch): Statement[] {
  return page.document.statements.filter((each) => each.start < end && start < each.end);
}

/** A whole file is quoted by its opening. */
export function quoteOf(stretch: Stretch): Quote {
  const { page, line, endLine, isFile } = stretch;
  const statements = statementsIn(stretch);
  const opening = isFile && (statements.find(({ kind }) => kind !== 'description') ?? statements[0]);
  if (opening) return { path: page.path, line: opening.line, endLine: opening.endLine, text: opening.text };
  const isOne = statements.length === 1 && statements[0]?.line === line && statements[0].endLine === endLine;
  return { path: page.path, line, endLine, text: (isOne && statements[0]?.text) || shownOf(stretch).trim() };
}

/** Whether the agent has been told already that these lines are wrong. */
export function isOverruled({ page, start, end, isFile }: Stretch): boolean {
  return !isFile && Boolean(page.document.overruled?.some((span) => span.start < end && start < span.end));
}

export function overlap(a: Stretch, b: Stretch): boolean {
  return a.page === b.page && a.line <= b.endLine && b.line <= a.endLine;
}

/** Whole lines of a file as it is now. */
export interface Stretch extends Span {
  page: Page;
  line: number;
  endLine: number;
  isFile: boolean;
}

export interface LineEdit {
  at: Stretch;
  /** Empty removes the lines. */
  text: string;
}

/** An instruction file, such as AGENTS.md, may be edited, though only by a decision on that very change. */
export function isEditable({ path, file }: Page): boolean {
  return file.role !== 'journal' && !file.retired && !isSelf(path);
}
