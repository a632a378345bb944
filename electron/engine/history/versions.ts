import type { Quote } from '@shared/plan';
import type { Statement } from '../documents/types';
import { formatByName } from '../formats/by-name';
import type { Formats } from '../formats/types';
import { textOf } from '../undo/whole';
import type { FileTransition } from './steps';

/** The kept versions of a root's files, by hash. Each is read and parsed at most once. */
export class Versions {
  private readonly texts = new Map<string, string | null>();
  private readonly parsed = new Map<string, Statement[]>();

  constructor(
    readonly bytes: (hash: string) => Uint8Array | null,
    readonly formats: Formats = formatByName,
  ) {}

  /** Empty for an absent file; null for a version that is not text, or is no longer kept. */
  text(hash: string | null): string | null {
    if (hash === null) return '';
    if (!this.texts.has(hash)) {
      const bytes = this.bytes(hash);
      this.texts.set(hash, bytes && textOf(bytes));
    }
    return this.texts.get(hash) ?? null;
  }

  statements(path: string | null, hash: string | null): Statement[] {
    if (path === null || hash === null) return [];
    const key = `${hash} ${path}`;
    const statements = this.parsed.get(key) ?? this.formats(path).parse(this.text(hash) ?? '').statements;
    this.parsed.set(key, statements);
    return statements;
  }

  /** Most changes do, which needs no parse. */
  onlyAppends({ before, after }: FileTransition): boolean {
    return this.text(after)?.startsWith(this.text(before) ?? '') ?? false;
  }

  /** The statements that a file no longer makes after a step. */
  removed(transition: FileTransition): Statement[] {
    const { from, to, before, after } = transition;
    if (this.onlyAppends(transition)) return [];
    return without(this.statements(from, before), this.statements(to, after));
  }

  added({ from, to, before, after }: FileTransition): Statement[] {
    return without(this.statements(to, after), this.statements(from, before));
  }

  /** The text of every version that has been read so far. */
  read(): string[] {
    return [...this.texts.values()].filter((text) => text !== null);
  }
}

/** Each of `others` cancels one statement, so that of two copies one can go. */
function without(statements: Statement[], others: Statement[]): Statement[] {
  const copies = new Map<string, number>();
  for (const { text } of others) copies.set(text, (copies.get(text) ?? 0) + 1);
  return statements.filter(({ text }) => {
    const left = copies.get(text) ?? 0;
    copies.set(text, left - 1);
    return left <= 0;
  });
}

export function quoteOf(path: string, { line, endLine, text }: Statement): Quote {
  return { path, line, endLine, text };
}
