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
  /** Of an answer that is blocked only for want of new wording: the lines that it goes against, and what holds. */
  unworded?: { lines: (Span & { path: string })[]; holds: string };
  /** Of a note for the agent: what it asks the agent to do to its own files. */
  asks?: Operation[];
  /** Set for what a reader found, or the person asked for. */
  found?: Pick<Proposal, 'foundBy' | 'sure' | 'evidence' | 'alternatives' | 'byHand'>;
  /** A reader's words. An approval is for these, and a rejection for any. */
  wording?: string[];
  /** It is listed, but the rest is planned without it. */
  standsBy?: boolean;
  /** The instruction files that it may edit, since it names them to the person. */
  instructions?: string[];
}

export interface Tally {
  group: string;
  action: string;
  count: number;
}

/** A text that an LLM may have worded for a saved plan, or for a run in the ledger. Its fields are the key to that. */
export interface WordingRequest {
  task: 'merge' | 'pattern' | 'summary';
  sources: string[];
  /** What is written otherwise. */
  extractive: string;
}
