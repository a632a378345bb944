import type { TextKind } from '@shared/kinds';
import { memoized } from '../collections';
import type { Statement } from '../documents/types';
import { SUPERSEDED } from '../text/lexicon';
import { LONGEST_READ, tokenize } from '../text/tokens';
import type { Claim } from './claims/claim';
import { claimsOf } from './claims/claims';
import { type Context, contextOf } from './claims/context';
import { type Essence, essenceOf } from './duplicates/essence';
import { kindAt } from './kinds';
import type { Corpus, Entry, SourceFile } from './types';

/** What follows from a statement's own words. */
interface Meaning {
  claims: Claim[];
  essence: Essence;
}

/** A statement that is in force, and all that the rules read from it. */
export interface ParsedEntry extends Entry, Meaning {
  kind: TextKind;
  context: Context;
  /** The file that it sums up, if it is a description or an index line. */
  sums?: SourceFile;
}

/** Where the hook of a line such as `- [Title](file.md) — hook` starts in its text. */
function hookStart({ links: [link, ...others], raw, start, text }: Statement): number | undefined {
  if (!link || others.some(({ kind }) => kind !== 'path')) return undefined;
  const label = text.indexOf(link.label);
  return label < 0 || /\p{L}/u.test(raw.slice(0, link.whole.start - start)) ? undefined : label + link.label.length;
}

/** An unchanged file keeps its statements from scan to scan, and so is read once. */
const meaningOf = memoized((statement: Statement): Meaning => {
  const tokens = tokenize(statement.text.slice(0, LONGEST_READ));
  const hook = statement.table ? undefined : hookStart(statement);
  const own = hook === undefined ? tokens : tokens.filter(({ start }) => start >= hook);
  const isSummary = hook !== undefined || statement.kind === 'description';
  return { claims: claimsOf(statement, own, isSummary), essence: essenceOf(statement, tokens) };
});

export function claimsIn(statement: Statement): Claim[] {
  return meaningOf(statement).claims;
}

/** In the corpus's order, without reference documents and what is marked as history. */
export function parseCorpus(corpus: Corpus): ParsedEntry[] {
  const byPath = new Map(corpus.files.map((file) => [file.path, file]));
  const summed = (entry: Entry): SourceFile | undefined => {
    if (entry.statement.kind === 'description') return entry.file;
    const isPointer = !entry.statement.table && hookStart(entry.statement) !== undefined;
    return isPointer ? byPath.get(corpus.linksOf(entry)[0] ?? '') : undefined;
  };
  return corpus.files.flatMap((file) =>
    file.document.statements.flatMap((statement): ParsedEntry | [] => {
      const kind = kindAt(file.kinds, statement);
      if (kind === 'reference' || statement.struck || statement.speaker === 'assistant') return [];
      // What a record quotes is someone else's word.
      if (kind === 'record' && file.text[statement.extent.start] === '>') return [];
      const sums = summed({ file, statement });
      const context = contextOf(file, statement);
      if (context.isHistory || SUPERSEDED.test(statement.text)) return [];
      // The agent reads a description as what is true of its file now, whatever the file is.
      const own = statement.kind === 'description' && file.role === 'store' ? 'standing' : kind;
      return { file, statement, kind: own, sums, context: sums ? contextOf(sums) : context, ...meaningOf(statement) };
    }),
  );
}
