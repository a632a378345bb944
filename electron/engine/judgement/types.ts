import type { FileKind, TextKind } from '@shared/kinds';
import type { AnalysisLevel } from '@shared/plan';
import type { Cache } from '../cache';
import type { Day, Document, Link, Statement } from '../documents/types';
import type { Secret } from '../secrets/secrets';
import type { Similarity } from '../text/similarity';
import type { Claim } from './claims/claim';

/** What a file is to its layout. */
export type Role =
  /** Always loaded: MEMORY.md. */
  | 'index'
  /** Long-term memory. */
  | 'store'
  /** Evidence that is never modified: SOUL.md, RULES.md. */
  | 'identity'
  /** Dated history that is never reworded. */
  | 'journal';

export function isHistory(role: Role | undefined): boolean {
  return role === 'journal';
}

/** What a layout says of one of its files. */
export interface FileRole {
  role: Role;
  /** In the layout's words: "index", "decisions", "journal". */
  store: string;
  /** Files with different scopes are never compared, as two people's impressions are not. */
  scope?: string;
  /** Whom a file describes by its place in the layout. */
  describes?: 'user' | 'agent';
  /** The layout keeps only standing memory here, whatever the file is called. */
  isStanding?: boolean;
  /** An instruction file beyond the root: evidence against memory, and no part of it. */
  isOutside?: boolean;
  /** It never loses text, as a decision does not: it survives merges, and is corrected by striking through. */
  keepsText?: boolean;
}

export interface SourceFile extends FileRole {
  /** Changes with its path, its text, its role and its kinds: with all that a cached result can rest on. */
  id: string;
  path: string;
  text: string;
  /** Parsed on first use. */
  readonly document: Document;
  links: Link[];
  secrets: Secret[];
  kinds: FileKind;
  /** A journal that durable facts are wanted from. */
  distilled?: boolean;
}

/** A statement in its file. */
export interface Entry {
  file: SourceFile;
  statement: Statement;
}

export function isEditable({ file }: Entry): boolean {
  return file.role === 'index' || file.role === 'store';
}

export interface Corpus {
  /** Without archived and superseded files, which are history. */
  files: SourceFile[];
  today: Day;
  /** The path that a link in a file leads to. */
  resolve(from: string, link: Link): string | null;
  cache: Cache;
}

/** A statement, with the one of its claims that is in question. */
export interface Assertion extends Entry {
  claim: Claim;
  kind: TextKind;
}

/** One of the values that a fact is given. */
export interface Side {
  entry: Assertion;
  /** Further statements that give the same. */
  copies: Assertion[];
  date: Day | null;
}

/** One fact with two or more values. */
export interface Contradiction {
  sides: [Side, Side, ...Side[]];
  /** Names the subject and the property, however a line words them. */
  fact: string;
  /** What differs, as a plain sentence. */
  nature: string;
  recommended: 'a' | 'b' | null;
  /** Why that side is recommended, or why none is. */
  why: string;
  confidence: 'likely' | 'possible';
}

export function entriesOf(...sides: Side[]): Assertion[] {
  return sides.flatMap(({ entry, copies }) => [entry, ...copies]);
}

/** Every statement that is on a side of one of these. */
export function contradictedIn(contradictions: readonly Pick<Contradiction, 'sides'>[]): Assertion[] {
  return contradictions.flatMap(({ sides }) => entriesOf(...sides));
}

/** Every two statements of a contradiction that disagree, each way round. Of many copies, only the first few. */
export function opponentsIn({ sides }: Contradiction): [Assertion, Assertion][] {
  const lines = sides.map((side) => entriesOf(side).slice(0, 40));
  return lines.flatMap((own) =>
    lines.flatMap((other) =>
      other === own ? [] : own.flatMap((a) => other.map((b): [Assertion, Assertion] => [a, b])),
    ),
  );
}

/** Statements of standing memory that say the same. A statement is in at most one group. */
export interface DuplicateGroup {
  entries: Entry[];
  /** The one whose wording holds every detail of the others. */
  fullest: Entry;
  /** Their source texts are the same. */
  identical: boolean;
}

export type FactKind = 'preference' | 'decision' | 'correction' | 'person' | 'fact';

/** Something in a journal that is worth keeping, and that long-term memory neither says nor contradicts. */
export interface DurableFact {
  /** The journal lines that say it; the first gave the wording. */
  entries: Entry[];
  /** One line of Markdown in the journal's own words, with its dates made absolute. */
  text: string;
  kind: FactKind;
  /** Why it will last, as a plain sentence. */
  why: string;
}

export interface Judgement {
  level: AnalysisLevel;
  /** Why the level is lower than the one that was wanted. */
  shortfall?: string;
  contradictions: Contradiction[];
  duplicates: DuplicateGroup[];
  /** From the files marked `distilled`, the best first. */
  facts: DurableFact[];
  /** How alike two texts are in meaning, from 0 to 1. */
  similarity: Similarity;
  /** Of length 1, for the statements that were judged. Only the model level has them. */
  embeddings?: ReadonlyMap<Statement, Float32Array>;
}

/** One interface for every level of analysis. It runs once per snapshot, so that the rules after it can be pure. */
export interface Analyser {
  judge(corpus: Corpus, signal?: AbortSignal): Promise<Judgement>;
}
