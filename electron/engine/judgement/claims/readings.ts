import type { Document } from '../../documents/types';
import { SUPERSEDED } from '../../text/lexicon';
import { impliedBy } from '../language/topics';
import type { Corpus, Entry, SourceFile } from '../types';
import { Census } from './census';
import { claimsOf, isContent, type Claim } from './claims';
import { createContextReader, isDate, type Context } from './context';
import { createMemo, type Memo } from './memo';
import { leanOf, markNames, marksHold, namingOf, type Naming } from './names';
import { qualified, UNQUALIFIED, type Qualifiers } from './qualifiers';
import { tokenize, type Token } from '../../text/tokens';

/** A statement, understood: what every level of analysis compares. */
export interface Reading {
  /** Its place in the corpus. */
  id: number;
  entry: Entry;
  /** Repetitions of it in the same place, which are judged with it. */
  repeats: Entry[];
  context: Context;
  tokens: Token[];
  claims: Claim[];
  /** Every word and value in it, a row's headers included. */
  norms: Set<string>;
  /** The same, as topics. */
  topics: Set<string>;
  /** How many of its topics it spells out. The rest, which come last, are implied by its values. */
  spelledTopics: number;
  census: Census;
  /** The files that it sums up, if it is a line of an index. */
  linked: string[];
  /** Those that bear on the whole statement. */
  qualifiers: Qualifiers;
  longTerm: boolean;
  memo: Memo;
}

/** Beyond this, a line is a pasted report. Its opening is read, and only an exact copy is a duplicate. */
export const LONGEST_READ = 1200;
const MOST_OPENINGS = 16;
const NO_LINKS: string[] = [];
const PROVENANCE = /\s\[score=[^\]]*\]$/;

/** A statement's key, as the census counts it. */
export function keyOf([first]: Claim[]): string {
  return `${first?.key.map(({ topic }) => topic).join(' ')}:`;
}

function qualifiersOf({ statement }: Entry, context: Context, tokens: Token[], claims: Claim[]): Qualifiers {
  let qualifiers = UNQUALIFIED;
  for (const cue of context.qualifiers) qualifiers = qualified(qualifiers, cue);
  if (tokens.some(({ cue }) => cue.qualifier === 'conditional')) qualifiers = qualified(qualifiers, 'conditional');
  for (const cue of claims[0]?.qualifiers ?? UNQUALIFIED)
    if (cue !== 'additive' && !statement.table) qualifiers = qualified(qualifiers, cue);
  const opening = tokens.find((token) => token.kind !== 'sign' && token.kind !== 'relation');
  if (opening && isDate(opening)) qualifiers = qualified(qualifiers, 'episode');
  return /[?？]$/.test(statement.text) ? qualified(qualifiers, 'unreal') : qualifiers;
}

function readingOf(entry: Entry, context: Context, census: Census): Reading {
  const { statement, file } = entry;
  const tokens = tokenize(statement.text.slice(0, LONGEST_READ).replace(PROVENANCE, ''));
  const claims = claimsOf(statement, tokens);
  const norms = new Set<string>();
  const topics = new Set<string>();
  const words = tokens.filter(isContent);
  if (statement.table) for (const { key } of claims) words.push(...key);
  for (const { norm, topic } of words) {
    norms.add(norm);
    topics.add(topic);
  }
  const spelledTopics = topics.size;
  for (const { value } of tokens) if (value) for (const topic of impliedBy(value)) topics.add(topic);
  const form = context.openings.size < MOST_OPENINGS ? claims[0]?.terms.slice(0, 2) : undefined;
  if (form?.length) context.openings.add(form.map(({ topic }) => topic).join(' '));
  return {
    id: 0,
    entry,
    repeats: [],
    context,
    tokens,
    claims,
    norms,
    topics,
    spelledTopics,
    census,
    linked: NO_LINKS,
    qualifiers: qualifiersOf(entry, context, tokens, claims),
    longTerm: file.role !== 'journal',
    memo: createMemo(),
  };
}

interface ReadFile {
  file: SourceFile;
  readings: Reading[];
  naming: Naming;
}

/** An unchanged file keeps its document from scan to scan. What was read from it is shared, and never altered. */
const lastRead = new WeakMap<Document, ReadFile>();

function readFile(file: SourceFile, census: Census): ReadFile {
  const readings: Reading[] = [];
  const contextOf = createContextReader();
  const seen = new Map<Context, Map<string, Reading>>();
  for (const statement of file.document.statements) {
    if (statement.struck || SUPERSEDED.test(statement.text)) continue;
    const entry = { file, statement };
    const context = contextOf(entry);
    if (context.history) continue;
    const neighbours = seen.get(context) ?? new Map<string, Reading>();
    seen.set(context, neighbours);
    const { kind, checked, hasChildren, speaker, table, raw } = statement;
    const key = `${kind} ${checked} ${hasChildren} ${speaker} ${table?.header.join()} ${kind === 'record' ? statement.text : raw}`;
    const first = neighbours.get(key);
    if (first) first.repeats.push(entry);
    else {
      const reading = readingOf(entry, context, census);
      neighbours.set(key, reading);
      readings.push(reading);
    }
  }
  return { file, readings, naming: namingOf(readings) };
}

/** What was read from this file in an earlier corpus, as readings of this one. */
function recall(file: SourceFile, census: Census): ReadFile | undefined {
  const last = lastRead.get(file.document);
  if (!last || (['path', 'role', 'scope', 'text'] as const).some((field) => last.file[field] !== file[field]))
    return undefined;
  const contexts = new Map<Context, Context>();
  const entryOf = ({ statement }: Entry): Entry => ({ file, statement });
  const readings = last.readings.map((reading): Reading => {
    const context = contexts.get(reading.context) ?? { ...reading.context, file };
    contexts.set(reading.context, context);
    return { ...reading, entry: entryOf(reading.entry), repeats: reading.repeats.map(entryOf), context, census };
  });
  return { file, readings, naming: last.naming };
}

function enrol(reading: Reading, id: number, corpus: Corpus): void {
  const { entry, topics, claims, census } = reading;
  reading.id = id;
  if (entry.file.role === 'index' && entry.statement.links.length === 1) reading.linked = corpus.linksOf(entry);
  let left = reading.spelledTopics;
  for (const topic of topics) if (left-- > 0) census.count(topic);
  census.count(keyOf(claims));
}

/** Every statement that is in force, in the corpus's order. */
export function readCorpus(corpus: Corpus): Reading[] {
  const census = new Census();
  const recalled = corpus.files.map((file) => recall(file, census));
  const drafts = corpus.files.map((file, index) => recalled[index] ?? readFile(file, census));
  const lean = leanOf(drafts.map(({ naming }) => naming));
  const readings = drafts.flatMap((draft, index) => {
    const isOutdated = recalled[index] !== undefined && !marksHold(draft.naming, lean);
    const read = isOutdated ? readFile(draft.file, census) : draft;
    if (read !== recalled[index]) markNames(read.naming, lean);
    lastRead.set(read.file.document, read);
    return read.readings;
  });
  readings.forEach((reading, id) => {
    enrol(reading, id, corpus);
  });
  return readings;
}

/** Whether a statement or its context mentions a term. */
export function mentions(reading: Reading, norm: string): boolean {
  return reading.norms.has(norm) || reading.context.terms.has(norm);
}
