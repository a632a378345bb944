import { z } from 'zod';
import type { FileDiff, Quote } from './plan';
import type { Coverage, Due, ReaderSummary } from './reading';
import type { RunResult } from './runs';

/** A line of one agent's memory or instructions. Its text is the whole lines as they are written, with secrets masked. */
export interface AgentLine extends Quote {
  /** Within its disagreement. */
  id: string;
  root: string;
  /** "Claude Code · ledgerly". */
  agent: string;
  /** The path as people write it, which for an instruction file is not `path`. */
  shownPath: string;
  /** An instruction file changes only where the person names it. A journal never changes. */
  role: 'memory' | 'instructions' | 'fixed';
}

/** One thing that may be true, and what would bring the other lines into agreement with it. */
export interface Choice {
  /** The line that says it, in plain words. */
  says: string;
  /** The ids of the lines that agree. Empty where it is the owner's own word. */
  lines: string[];
  /** By a line's id, its new text. Empty removes it, and null needs the person's wording. */
  corrections: Record<string, string | null>;
  recommended: boolean;
}

/** Agents that hold different values for one fact about their person. */
export interface Disagreement {
  id: string;
  /** What differs, as a sentence. */
  why: string;
  foundBy: 'rules' | 'reader';
  sure: boolean;
  lines: AgentLine[];
  choices: Choice[];
}

export interface Comparison {
  disagreements: Disagreement[];
  /** A sentence on each root that could not be compared. */
  problems: string[];
}

/** By a line's id, its new text; empty removes it. Only these lines change. */
export const correctionsSchema = z.record(z.string(), z.string().max(10_000));
export type Corrections = z.infer<typeof correctionsSchema>;

/** What an answer would write in one root, or why it cannot. */
export interface RootPreview {
  root: string;
  agent: string;
  diffs: FileDiff[];
  /** The files that only the agent should write. Their changes become a hand-over. */
  guarded: string[];
  problem?: string;
}

/** What came of an answer in one root. A `result` is a run of that root's own, which `undo` takes back. */
export interface RootOutcome {
  root: string;
  agent: string;
  result?: RunResult;
  problem?: string;
}

export interface SharedReadingStatus {
  reader: ReaderSummary | null;
  /** Every root, and whether the person has agreed that it goes to this reader beside the others. */
  roots: { root: string; agent: string; isShared: boolean }[];
  /** For the roots that were asked about. */
  due: Due;
  coverage: Coverage;
}
