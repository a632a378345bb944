import type { Budget, ImportedFile } from '@shared/budget';
import type { Artifact } from '@shared/dream';
import type { TextKind } from '@shared/kinds';
import type { PlanOption, PlanOptions } from '@shared/options';
import type { Contradiction as Row, Finding, LayoutName, Proposal, Stage } from '@shared/plan';
import type { StoreSummary, Understanding } from '@shared/review';
import type { Day, Statement } from '../documents/types';
import type { Formats } from '../formats/types';
import type { Contradiction, Entry, Judgement } from '../judgement/types';
import type { Draft, Tally, WordingRequest } from './draft';
import type { FileClass, LoadedFile, Movable, Probe } from './files';
import type { Configured, Threshold } from './limits';
import type { Project } from './project';
import type { Tree } from '../tree/tree';

/** The inputs that stay the same throughout a plan: the root, its layout, the time and the options. */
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

/** Everything that the engine knows about one way of keeping memory. */
export interface Layout {
  name: LayoutName;
  /** `isInPlace` says that this layout's agent keeps its memory in this very folder, so weaker evidence is enough. */
  detect(probe: Probe, isInPlace?: boolean): boolean;
  /** Set if another layout's rules would damage this memory: whose it is, and what the damage would be. */
  exclusive?: { agent: string; harm: string };
  /** A root is about one project, so only its index and its advice are compared with other agents'. */
  isPerProject?: true;
  /** The names of its new files hold the time of the run, so a plan holds for no other moment. */
  namesFilesByTime?: true;
  /** Set if runs must never be committed to git: the reason. */
  neverCommits?: string;
  /** Needed only if a file's name does not tell its format. */
  formats?(disk: Tree): Formats;
  /** Whether to read a sub-folder; by default, all but hidden ones and `node_modules`. */
  enters?(folder: string): boolean;
  /** Throws a `halted` WinnowError when the root cannot be maintained. */
  preflight?(disk: Tree, root: string): void;
  /** Files whose links resolve from another folder than their own. */
  linkBases?(disk: Tree): Record<string, string>;
  /** The time zone that the root itself names. */
  timeZone?(disk: Tree): string | undefined;
  /** Null for a file that is not memory. */
  classify(tree: Tree, path: string): FileClass | null;
  indexPath(tree: Tree): string | null;
  /** Why there is no index to measure, for the budget screen. */
  withoutIndex?: string;
  /** The index against what the agent loads. Null without an index. */
  measure(tree: Tree, situation: Situation): { unit: Budget['unit']; limit: number; used: number } | null;
  /** The files that are loaded up to a limit, the index first. */
  loaded?(tree: Tree, situation: Situation): LoadedFile[];
  /** All that the agent loads from the root at the start, in order, where that is more than `loaded`. */
  loadOrder?(tree: Tree): string[];
  /** The passages that a person may choose to move out of a loaded file. */
  movable?(context: RuleContext, path: string): Movable[];
  /** Where there is no index: the files that load whole, or would if they were imported. */
  imported?(disk: Tree): ImportedFile[];
  /** What an open contradiction holds back: changes to its own statements, to their files, or to the index as well. */
  holds: 'statements' | 'files' | 'files-and-index';
  /** If only the index cannot be written, the rest stays and the new index goes beside it as `.pending`. */
  pendingIndex?: boolean;
  /** The journals to draw durable facts from. */
  distils?(situation: Situation): string[];
  /** Where what has expired is kept. */
  archive?: Archive & Required<Pick<Archive, 'folder'>>;
  /** The archive folder for a file that the person calls finished, if that differs from file to file. */
  archiveFor?: (tree: Tree, path: string) => string;
  /** The topic file that takes the originals of shortened lines. */
  detailFile?: (tree: Tree) => string;
  /** A store's file is one memory, however many statements it has. */
  memoryPerFile?: boolean;
  daysBetweenRuns: number;
  /** The options that its rules heed. */
  options: PlanOption[];
  thresholds: Threshold[];
  /** In order. Answers to contradictions are carried out before the first. */
  rules: Rule[];
  /** Besides those of every layout: unreadable and malformed files, dead links and secrets. */
  checks: Check[];
  /** Its own advice on a contradiction, where it knows more than the judgement does. */
  recommend?(
    contradiction: Contradiction,
    situation: Situation,
  ): Pick<Contradiction, 'recommended' | 'why'> | undefined;
  /** Adds what else must change when an answer is carried out. `winner` is the statement that was chosen, if one was. */
  finishCorrection?(draft: Draft, winner: Entry | undefined, context: RuleContext): Draft;
  /** Turns any draft, whoever made it, into what this agent needs written. Undefined drops it. */
  adapt?(draft: Draft, context: RuleContext): Draft | undefined;
  /** Without it, a dream protects only what every layout does, and archives by marking dormant. */
  dreaming?: Dreaming;
  stores(disk: Tree): StoreSummary[];
  understood?(disk: Tree, situation: Situation): Understanding[];
  /** Its own part of a run's report, as Markdown without a title. Secrets are masked afterwards. */
  report(input: ReportInput): string;
}

export interface ReportInput extends Situation {
  /** The root after the run. */
  tree: Tree;
  applied: (Proposal & { tally: Tally[] })[];
  /** Proposed but not written, each with the reason: "rejected", "waits for another proposal". */
  left: (Proposal & { why: string })[];
  /** `recorded` is an answer against a side that cannot be edited. */
  contradictions: (Row & { state: 'open' | 'deferred' | 'resolved' | 'recorded' | 'compatible' })[];
  findings: Finding[];
  budget: Budget | null;
  nextRun: Day;
}

export interface Archive {
  /** Where the layout keeps what the agent no longer works from. Without one, lines are pruned. */
  folder?: (tree: Tree) => string;
  /** What to remember of the statements that leave. */
  remember?: (texts: string[], context: RuleContext) => Draft['remember'];
}

/** What a dream prunes or archives: one statement, or without one the whole file. */
export interface Leaving {
  path: string;
  statement?: Statement;
}

export type Departure = Pick<Draft, 'operations' | 'remember'>;

/** What a layout tells a dream. */
export interface Dreaming {
  /**
   * Whether the layout forbids pruning or archiving this. Journals, identity files, pins and `keepsText` files are
   * protected anyway.
   */
  protects?(context: RuleContext, leaving: Leaving): boolean;
  /** What else must change when a memory is deleted. */
  afterPruning?(context: RuleContext, leaving: Leaving): Partial<Departure>;
  /** The move to its lower tier; undefined where there is none. `taken` holds the paths that other moves use. */
  archive?(context: RuleContext, leaving: Leaving, taken: Set<string>): (Departure & { to: string }) | undefined;
  /** Where an artifact is saved, and how that file starts. */
  artifactFile?(context: RuleContext, artifact: Artifact, name: string): { path: string; head: string };
  /** Run once a dream has changed files. */
  derived?: Rule[];
}
