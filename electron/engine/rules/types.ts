import type { TextKind } from '@shared/kinds';
import type { PlanOptions } from '@shared/options';
import type { Finding, Proposal, ProposalKind, Quote, Risk, Stage } from '@shared/plan';
import type { Day, Span, Statement } from '../documents/types';
import type { Contradiction, Judgement } from '../judgement/types';
import type { Layout } from '../layouts/types';
import type { Project } from '../project/types';
import type { Operation } from '../tree/operations';
import type { Tree } from '../tree/tree';
import type { WordingRequest } from '../wording/types';

/** A number that a person can set for each root. */
export interface Threshold {
  key: string;
  label: string;
  unit: string;
  default: number;
  /** The key in the agent's own configuration that takes the default's place. */
  configuredAs?: 'bootstrapMaxChars' | 'bootstrapTotalMaxChars' | 'memory_char_limit' | 'user_char_limit';
}

/** A write that the agent has made, and that waits for the person's approval there. */
export interface WaitingWrite {
  /** The file of the root that it goes to. */
  path: string;
  /** In order. `picks` is the text by which a step finds the entry that it replaces or removes. */
  steps: { picks?: string; writes?: string }[];
}

/** What the agent's own installation says of a root. */
export interface Configured {
  limits: Partial<Record<NonNullable<Threshold['configuredAs']>, number>>;
  waiting: WaitingWrite[];
  /** What could not be read, and what follows from that. */
  problems: string[];
}

/** What holds for a whole plan. */
export interface Situation {
  layout: Layout;
  /** The root as it is on disk. */
  disk: Tree;
  /** The root's folder name. */
  agent: string;
  /** What its owner would call it, where that is not its folder's name. */
  title?: string;
  configured?: Configured;
  now: Date;
  /** In the root's time zone. */
  today: Day;
  timeZone: string;
  options: PlanOptions;
  /** The project's folder, where the person named it. */
  chosenProject?: string;
  /** Unset where the project has not been read. */
  project?: Project;
  threshold(threshold: Threshold): number;
}

export interface RuleContext extends Situation {
  /** The root as the proposals before this rule leave it. */
  tree: Tree;
  /** Made from `disk`. Find an entry's present state with `tree.follow`. */
  judgement: Judgement;
  /** The contradictions that are open or deferred. */
  unsettled: Contradiction[];
  /** The kind of a file, or of the section that a statement stands in. */
  kindOf(path: string, statement?: Pick<Statement, 'headings'>): TextKind;
  /** Whether the person turned this proposal down in an earlier run. */
  wasRejected(draft: Pick<Draft, 'kind' | 'identity'>): boolean;
  /** Whether the person has turned this very proposal down, in this review or an earlier one. */
  isRejected(draft: Draft): boolean;
  /** What an applied proposal asked to be remembered under this key. */
  recall(key: string): string | undefined;
  /** The proposal of this plan that remembers this key, if one does; for `requires`. */
  rememberedBy(key: string): string[];
  /** A pinned file or statement is never merged away, decayed, demoted or pruned. */
  isPinned(path: string, statement?: Pick<Statement, 'key'>): boolean;
  /** False for an index line that was written after the person saw the plan; derived work leaves it alone. */
  wasReviewed(statement: Statement): boolean;
  mask(text: string): string;
  /** Text with a secret is never copied into a summary or the index. */
  holdsSecret(text: string): boolean;
  /** An LLM's checked wording, as one line to write unchanged, or else the extractive text. */
  reword(request: WordingRequest): string;
  /** The layout's report of the run up to this rule. */
  report(): string;
}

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

/**
 * A rule is pure. Its proposals must be independent of each other: any subset of them may be written. Where two
 * collide, the later one waits for the next plan.
 */
export interface Rule {
  name: string;
  /** A rule without a stage runs whichever stage is asked for. */
  stage?: Stage;
  /** Its proposals follow from the other decisions, and keep their ids as their content changes. */
  derived?: boolean;
  propose(context: RuleContext): Iterable<Draft>;
}

/** Looks at `disk` for what a person should know. `tree` is the root as the whole plan would leave it. */
export type Check = (context: RuleContext) => Iterable<Finding>;
