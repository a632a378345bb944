/** The plan as `winnow plan --json` prints it. Fields may be added; none may be renamed or removed. */

import type { Budget, StartFile } from './budget';
import type { DreamOutcome } from './dream';
import type { TextKind } from './kinds';
import type { Coverage } from './reading';

export const LAYOUT_NAMES = [
  'tiered',
  'journal',
  'blocks',
  'impressions',
  'index',
  'hermes',
  'codex',
  'gemini',
] as const;
export type LayoutName = (typeof LAYOUT_NAMES)[number];

export const ANALYSIS_LEVELS = ['builtin', 'models'] as const;
export type AnalysisLevel = (typeof ANALYSIS_LEVELS)[number];

export const STAGES = ['daily', 'topical'] as const;
export type Stage = (typeof STAGES)[number];

/**
 * One statement's lines, 1-based, in the file as it is on disk. The path is relative to the root; that of an
 * instruction file elsewhere starts with `../`.
 */
export interface Place {
  path: string;
  line: number;
  endLine: number;
}

export interface Quote extends Place {
  text: string;
}

export type ProposalKind =
  | 'merge'
  | 'add'
  | 'correct'
  | 'absolutize'
  | 'decay'
  | 'promote'
  | 'demote'
  | 'prune'
  | 'archive'
  | 'move'
  | 'fold'
  | 'split'
  | 'summarize'
  | 'relate'
  | 'link'
  | 'index'
  | 'mark'
  | 'redact'
  | 'repair'
  | 'report';

export type Risk = 'safe' | 'review';

export interface Proposal {
  id: string;
  kind: ProposalKind;
  title: string;
  reason: string;
  risk: Risk;
  sources: Quote[];
  files: string[];
  /** Open contradictions that keep it from being written. */
  heldBy: string[];
  /** Proposals that it builds on. */
  requires: string[];
  /** Recomputed from the other decisions, as a README or the index is. */
  derived: boolean;
  /** The contradiction whose answer this carries out; such a proposal needs no approval of its own. */
  answers?: string;
  /** Why it cannot be written whatever is decided, such as a file that lies outside the root. */
  blocked?: string;
  /** It writes an LLM's words, and so is never `safe`. */
  wordedBy?: 'llm';
  /** The person has edited its result. */
  edited?: true;
  /** Absent for what a rule found. */
  foundBy?: 'reader';
  /** The person asked for it, so no contradiction holds it back. `wholeFiles` are those that they chose as a whole. */
  byHand?: { wholeFiles: string[] };
  /** False where the reader calls it arguable. It is then left out when all is approved. */
  sure?: boolean;
  /** Further lines that the reader cites, which do not change. */
  evidence?: Quote[];
  /** Proposals that change the same lines. Approving one holds the others. */
  alternatives?: string[];
}

/** What an answer makes of one line, as Markdown. */
export interface Correction extends Place {
  before: string;
  /** Empty removes the line. Null where the rules offer no wording, and the answer needs the person's. */
  after: string | null;
  /** Set for a task whose box is ticked or unticked. */
  tick?: boolean;
}

export interface ContradictionSide extends Quote {
  date: string | null;
  copies: Place[];
  /** The store or kind of file, in the layout's words: "index", "decisions", "journal". */
  store: string;
  /** False for identity files and journals, where an answer against this side is only recorded. */
  editable: boolean;
  /** The parts of `text` that disagree with the other side. */
  differs: string[];
  kind: TextKind;
  /** The first few lines that keeping this side would change. */
  ifKept: Correction[];
}

export interface Contradiction {
  id: string;
  a: ContradictionSide;
  b: ContradictionSide;
  /** Sides C, D and so on, where the fact has more than two values. */
  others: ContradictionSide[];
  /** The line that takes a person's own answer, as Markdown. Null when no side can be edited. */
  ownLine: Quote | null;
  /** What differs. */
  nature: string;
  recommended: 'a' | 'b' | null;
  /** Why that side is recommended, or why neither is. */
  why: string;
  /** A `possible` row holds nothing back. */
  confidence: 'likely' | 'possible';
  /** Then `nature` is the reader's reason, and `b.ifKept` has its edits. Absent for what only a rule found. */
  foundBy?: 'reader';
  /** Further lines that the reader cites. */
  evidence?: Quote[];
  /** What the row becomes for an answer that names the instruction files on its sides. */
  withInstructions?: { files: string[]; ifKept: Correction[][]; ownLine: Quote | null };
}

export function sidesOf({ a, b, others }: Contradiction): ContradictionSide[] {
  return [a, b, ...others];
}

/** Where the lines of all its sides stand, copies too. */
export function placesOf(row: Contradiction): Place[] {
  return sidesOf(row).flatMap((side) => [side, ...side.copies]);
}

export type FindingKind =
  | 'secret'
  | 'injection'
  | 'trust'
  | 'malformed'
  | 'unreadable'
  | 'conflict'
  | 'dead-link'
  | 'orphan'
  | 'over-budget'
  | 'default-values'
  | 'retention'
  | 'relative-date'
  | 'impossible-date'
  | 'read-only'
  | 'waiting-write'
  | 'stale-reference'
  | 'stranded'
  | 'unchecked'
  | 'analysis';

export interface Finding {
  kind: FindingKind;
  path: string;
  line: number;
  message: string;
  /** A secret that Winnow cannot redact, since it is in an identity file. */
  byHand?: true;
  /** Of a secret, for the option `redactOnly`. */
  id?: string;
  /** Every line that it is about, its own first, where there are several. */
  places?: Place[];
}

export interface Plan {
  format: 1;
  root: string;
  layout: LayoutName;
  now: string;
  analysis: AnalysisLevel;
  proposals: Proposal[];
  contradictions: Contradiction[];
  findings: Finding[];
  /** `after` supposes that every proposal not rejected is written. Null without an index. */
  budget: Budget | null;
  dream?: DreamOutcome;
  /** How much of the root a reader has read. */
  reading?: Coverage;
  /** What the agent loads at the start, in order. */
  start?: StartFile[];
}

/** One file's text before and after. A null text means that the file is absent; differing paths, that it moves. */
export interface FileDiff {
  pathBefore: string | null;
  pathAfter: string | null;
  before: string | null;
  after: string | null;
}
