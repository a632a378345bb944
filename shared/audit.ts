/** What `winnow audit --json` and `winnow search --json` print. Fields may be added; none may be renamed or removed. */

import type { Comparison } from './across';
import type { Budget } from './budget';
import type { AnalysisLevel, FindingKind, LayoutName, Quote } from './plan';

/** What waits for the person in one root. What they have decided or dismissed in the app is not counted. */
export interface RootCounts {
  layout: LayoutName;
  analysis: AnalysisLevel;
  budget: Budget | null;
  /** The likely ones. */
  contradictions: number;
  proposals: number;
  findings: number;
  findingsByKind: Partial<Record<FindingKind, number>>;
}

/** A root's counts, or why it has none. */
export type RootAudit = { root: string; title: string } & (RootCounts | { problem: string });

export interface AuditReport extends Comparison {
  roots: RootAudit[];
}

/** One line, with secrets masked. */
export interface SearchHit extends Quote {
  root: string;
  /** The root's title. */
  agent: string;
  /** The path as people write it, which for an instruction file is not `path`. */
  shownPath: string;
}

export interface SearchResult {
  hits: SearchHit[];
  /** By root, how many lines matched, those past a limit included. */
  totals: Record<string, number>;
  /** A sentence on each root or file that could not be searched. */
  problems: string[];
}
