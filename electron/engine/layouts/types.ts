import type { ImportedFile } from '@shared/budget';
import type { PlanOption } from '@shared/options';
import type { Budget, Finding, LayoutName, Proposal, Contradiction as Row } from '@shared/plan';
import type { StoreSummary, Understanding } from '@shared/review';
import type { Day, Span } from '../documents/types';
import type { Dreaming } from '../dream/dreaming';
import type { Formats } from '../formats/types';
import type { Contradiction, Entry, FileRole } from '../judgement/types';
import type { Movable } from '../rules/demotion-choices';
import type { Check, Draft, Rule, RuleContext, Situation, Tally, Threshold } from '../rules/types';
import type { Archive } from '../rules/winnowing/archive';
import type { Tree } from '../tree/tree';

/** A cheap look into a folder, before it is known to be a root. Paths are relative; '' is the folder itself. */
export interface Probe {
  /** Empty for a folder that is missing. */
  list(folder: string): { name: string; isFolder: boolean }[];
  /** The start of a file; null when it is missing or unreadable. */
  head(path: string): string | null;
  /** In bytes; 0 when it is missing. */
  size(path: string): number;
}

export interface FileClass extends FileRole {
  /** Archived, superseded or generated: not judged. */
  retired?: boolean;
  /** The agent's software writes it afresh, so Winnow never does. The layout's `adapt` says what is written instead. */
  isGenerated?: boolean;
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

/** A file that the agent loads in every conversation, against its limit. */
export interface LoadedFile {
  path: string;
  unit: Budget['unit'];
  limit: number;
  used: number;
  /** What each line counts for, where that is not simply its size. */
  sizes?: number[];
  /** How the agent loads it, in a sentence. */
  rule: string;
  /** The text that does not fit; null when all of it does. */
  cut: Span | null;
  /** What becomes of that text. */
  cutLabel: string;
  /** That text is only past a limit, and the agent still gets it. */
  loadsAnyway?: boolean;
}

/** Everything that the engine knows about one way of keeping memory. */
export interface Layout {
  name: LayoutName;
  /** `isInPlace` says that the folder is where this layout's agent keeps its memory, so that less will do as a sign. */
  detect(probe: Probe, isInPlace?: boolean): boolean;
  /** Whose memory it is and why another layout's rules would damage it, where they would. */
  exclusive?: { agent: string; harm: string };
  /** Why a run is never committed, where it is not. */
  neverCommits?: string;
  /** Where a file's name does not tell its format. */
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
  /** The index against what the agent loads. Null without an index. */
  measure(tree: Tree, situation: Situation): { unit: Budget['unit']; limit: number; used: number } | null;
  /** The files that are loaded up to a limit, the index first. */
  loaded?(tree: Tree, situation: Situation): LoadedFile[];
  /** All that the agent loads from the root at the start, in order, where that is more than `loaded`. */
  loadOrder?(tree: Tree): string[];
  /** What a person may choose to demote from one of those. */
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
  /** Where it depends on the file: the folder for what the person calls finished. */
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
