import type { TextKind } from '@shared/kinds';
import { memoized } from '../collections';
import type { Statement } from '../documents/types';
import { hashOf } from '../fingerprint';
import { SUPERSEDED } from '../text/lexicon';
import { LONGEST_READ, tokenize } from '../text/tokens';
import type { Token } from '../text/types';
import type { Claim } from './claims/claim';
import { claimsOf } from './claims/claims';
import { type Context, contextsIn } from './claims/context';
import { type Essence, essenceOf, NO_ESSENCE } from './duplicates/essence';
import { kindAt } from './kinds';
import type { Corpus, Entry, SourceFile } from './types';

/** A statement that is in force, and all that the rules read from it. */
export interface ParsedEntry extends Entry {
  /** Among its file's statements. */
  index: number;
  kind: TextKind;
  context: Context;
  claims: Claim[];
  /** A journal's lines are never merged, so they have none. */
  essence: Essence;
  /** The file that it sums up, if it is a description or an index line. */
  sums?: SourceFile;
}

/** Where the hook of a line such as `- [Title](file.md) — hook` starts in its text. */
function hookStart({ links, table, raw, start, text }: Statement): number | undefined {
  const [link] = links;
  if (!link || table || links.slice(1).some(({ kind }) => kind !== 'path')) return undefined;
  const label = text.indexOf(link.label);
  return label < 0 || /\p{L}/u.test(raw.slice(0, link.whole.start - start)) ? undefined : label + link.label.length;
}

function tokensOf({ text }: Statement): Token[] {
  return tokenize(text.slice(0, LONGEST_READ));
}

export function claimsIn(statement: Statement, tokens = tokensOf(statement)): Claim[] {
  const hook = hookStart(statement);
  const own = hook === undefined ? tokens : tokens.filter(({ start }) => start >= hook);
  return claimsOf(statement, own, hook !== undefined || statement.kind === 'description');
}

/** Reference documents, what is struck out and other people's words say nothing for the memory. */
function speaks(file: SourceFile, statement: Statement): boolean {
  const kind = kindAt(file.kinds, statement);
  const isQuoted = kind === 'record' && file.text[statement.extent.start] === '>';
  return kind !== 'reference' && !statement.struck && statement.speaker !== 'assistant' && !isQuoted;
}

/** A corpus whose files and statements are parsed only when something asks for them, and then once. */
export class ParsedCorpus {
  private readonly byPath: Map<string, SourceFile>;
  private readonly parsed = memoized<SourceFile, Map<number, ParsedEntry | undefined>>(() => new Map());
  private readonly contexts = memoized((file: SourceFile) =>
    contextsIn(
      file,
      file.document.statements.filter((statement) => speaks(file, statement)),
    ),
  );

  /** Identifies all that a file's entries depend on: the file, and those that its lines may sum up. */
  readonly basisOf = memoized((file: SourceFile): string => {
    const targets = file.links.map((link) => this.corpus.resolve(file.path, link));
    const linked = targets.map((target) => (target === null ? null : (this.byPath.get(target)?.id ?? 'not judged')));
    return linked.length > 0 ? hashOf([file.id, ...linked].join()) : file.id;
  });

  constructor(readonly corpus: Corpus) {
    this.byPath = new Map(corpus.files.map((file) => [file.path, file]));
  }

  file(path: string): SourceFile {
    const file = this.byPath.get(path);
    if (!file) throw new Error(`${path} is not among the files that are judged.`);
    return file;
  }

  /** The statement that a cached result names. */
  statementAt(path: string, index: number): Entry {
    const file = this.file(path);
    const statement = file.document.statements[index];
    if (!statement) throw new Error(`${path} has no statement number ${index}.`);
    return { file, statement };
  }

  /** Undefined for a statement that is not in force. */
  entry(file: SourceFile, index: number): ParsedEntry | undefined {
    const parsed = this.parsed(file);
    if (!parsed.has(index)) parsed.set(index, this.parse(file, index));
    return parsed.get(index);
  }

  entriesIn(file: SourceFile): ParsedEntry[] {
    return file.document.statements.map((_, index) => this.entry(file, index)).filter((entry) => entry !== undefined);
  }

  /** In the corpus's order. This parses everything. */
  entries(): ParsedEntry[] {
    return this.corpus.files.flatMap((file) => this.entriesIn(file));
  }

  private parse(file: SourceFile, index: number): ParsedEntry | undefined {
    const statement = file.document.statements[index];
    if (!statement || !speaks(file, statement)) return undefined;
    const context = this.contexts(file)(statement);
    if (context.isHistory || SUPERSEDED.test(statement.text)) return undefined;
    const sums = this.summedBy(file, statement);
    const tokens = tokensOf(statement);
    return {
      file,
      statement,
      index,
      // The agent reads a description as what is true of its file now, whatever the file is.
      kind: statement.kind === 'description' && file.role === 'store' ? 'standing' : kindAt(file.kinds, statement),
      context: sums ? this.contexts(sums)() : context,
      claims: claimsIn(statement, tokens),
      essence: file.role === 'journal' ? NO_ESSENCE : essenceOf(statement, tokens),
      sums,
    };
  }

  private summedBy(file: SourceFile, statement: Statement): SourceFile | undefined {
    if (statement.kind === 'description') return file;
    if (hookStart(statement) === undefined) return undefined;
    const [target = ''] = statement.links.flatMap((link) => this.corpus.resolve(file.path, link) ?? []);
    return this.byPath.get(target);
  }
}
