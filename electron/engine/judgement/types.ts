import type { AnalysisLevel, Side } from '@shared/plan';
import type { Day, Document, Statement } from '../documents/types';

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

export interface SourceFile {
  path: string;
  role: Role;
  /** In the layout's words: "index", "decisions", "journal". */
  store: string;
  text: string;
  document: Document;
  /** Files with different scopes are never compared, as two people's impressions are not. */
  scope?: string;
  /** A journal that durable facts are wanted from. */
  distilled?: boolean;
}

/** A statement in its file. */
export interface Entry {
  file: SourceFile;
  statement: Statement;
}

export interface Corpus {
  /** Without archived and superseded files, which are history. */
  files: SourceFile[];
  today: Day;
  /** The paths that a statement links to. */
  linksOf(entry: Entry): string[];
}

export interface ConflictSide {
  entry: Entry;
  /** Further statements that say the same. */
  copies: Entry[];
  date: Day | null;
  /** The parts of the statement's `text` that disagree with the other side. */
  differs: string[];
}

export interface Conflict {
  a: ConflictSide;
  b: ConflictSide;
  /** What differs, as a plain sentence. */
  nature: string;
  recommended: Side | null;
  /** Why that side is recommended, or why neither is. */
  why: string;
  confidence: 'likely' | 'possible';
  /** Each side `differs` in one value, and putting the other's in its place gives a true, well-formed statement. */
  swappable: boolean;
}

/** Long-term statements that say the same. A statement is in at most one group. */
export interface DuplicateGroup {
  entries: Entry[];
  /** The one whose wording holds every detail of the others. */
  fullest: Entry;
  /** Their texts are the same, but for case, spacing and markup. */
  identical: boolean;
  /** Set for paraphrases: the Markdown that says it all in the place of `fullest`, and in no other place. */
  wording?: string;
  /** The same for the other copy's place, in case that copy must stay. */
  otherwise?: { fullest: Entry; wording: string };
}

export type FactKind = 'preference' | 'decision' | 'correction' | 'person' | 'project' | 'fact';

/** Something in a journal that is worth keeping, and that long-term memory neither says nor contradicts. */
export interface DurableFact {
  /** The journal lines that say it; the first gave the wording. */
  entries: Entry[];
  /** One line of Markdown that stands alone: its subject is named and its dates are absolute. */
  text: string;
  kind: FactKind;
  /** Why it will last, as a plain sentence. */
  why: string;
}

export interface Judgement {
  level: AnalysisLevel;
  /** Why the level is lower than the one that was wanted. */
  shortfall?: string;
  conflicts: Conflict[];
  duplicates: DuplicateGroup[];
  /** From the files marked `distilled`. */
  facts: DurableFact[];
  /** How alike two texts are in meaning, from 0 to 1. From `LIKE_MEANING` up, they are on the same theme. */
  similarity(a: string, b: string): number;
  /** Of length 1, for the statements that were judged. Only the model level has them. */
  embeddings?: ReadonlyMap<Statement, Float32Array>;
}

export const LIKE_MEANING = 0.6;

/** One interface for every level of analysis. It runs once per snapshot, so that the rules after it can be pure. */
export interface Analyser {
  judge(corpus: Corpus, signal?: AbortSignal): Promise<Judgement>;
}
