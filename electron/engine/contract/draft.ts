import type { Proposal, ProposalKind, Quote, Risk } from '@shared/plan';
import type { Span } from '../documents/types';
import type { Operation } from '../tree/operations';

/** A proposal as a rule gives it. */
export interface Draft {
  kind: ProposalKind;
  /**
   * What it relies on, from which its id is made: paths as on disk (`tree.originPath`), statement keys, and
   * `tree.originHash` of a file that it deletes. It is stale when this changes, so leave out line numbers, dates of
   * the run and whatever other proposals may alter. For a derived rule it is just the target.
   */
  identity: string[];
  title: string;
  reason: string;
  risk: Risk;
  sources: Quote[];
  operations: Operation[];
  /** Proposals of earlier rules that it builds on; see `tree.changedBy`. */
  requires?: string[];
  /** Kept in Winnow's state once it is applied, for `recall`. */
  remember?: Record<string, string>;
  /** What it adds to the report's counts, such as `{ group: 'lessons', action: 'merged', count: 2 }`. */
  tally?: Tally[];
  /** The contradiction whose answer it carries out. */
  answers?: string;
  /** Why it cannot be written as it is. */
  blocked?: string;
  /**
   * Set when an answer is blocked only because it needs new wording: the lines that are wrong, and what is true
   * instead.
   */
  unworded?: { lines: (Span & { path: string })[]; holds: string };
  /** Set on a note that asks the agent to change its own files: the changes that it asks for. */
  asks?: Operation[];
  /** Set for what a reader found, or the person asked for. */
  found?: Pick<Proposal, 'foundBy' | 'sure' | 'evidence' | 'alternatives' | 'byHand'>;
  /** The text that a reader wrote. An approval covers only this wording; a rejection covers any. */
  wording?: string[];
  /** It is listed, but later rules plan as if it were not taken. */
  standsBy?: boolean;
  /** The instruction files that it may edit, since it names them to the person. */
  instructions?: string[];
}

export interface Tally {
  group: string;
  action: string;
  count: number;
}

/**
 * A request for a text that an LLM may have worded, for a saved plan or an applied run. That text is looked up by these
 * fields.
 */
export interface WordingRequest {
  task: 'merge' | 'pattern' | 'summary';
  sources: string[];
  /** The text to write when there is no LLM's wording. */
  extractive: string;
}
