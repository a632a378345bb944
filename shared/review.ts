import type { Budget } from './budget';
import type { Decisions } from './decisions';
import type { LastScan } from './last-scan';
import type { PlanOption } from './options';
import type { LayoutName, Plan } from './plan';
import type { Outdated } from './runs';

export interface StoreSummary {
  name: string;
  files: number;
  bytes: number;
}

/** Something that the layout read from the root and works by, such as the ranked values. */
export interface Understanding {
  label: string;
  items: string[];
}

/** What can be said of a root without judging it. */
export interface RootOverview {
  root: string;
  name: string;
  /** What its owner would call it: "Claude Code · ledgerly". */
  title: string;
  layout: LayoutName;
  /** The file that the budget is of. */
  index?: string;
  budget: Budget | null;
  stores: StoreSummary[];
  understood: Understanding[];
  /** The options that this layout heeds. */
  options: PlanOption[];
  /** How many more journals `catchUp` takes in. */
  olderJournals?: number;
  inGit: boolean;
  /** By the paths that lead out of the root, how people write them. */
  shownPaths: Record<string, string>;
  lastRun: string | null;
  /** What the last plan left waiting, to show until the next is made. Null if a run has outdated it. */
  lastScan: LastScan | null;
  /** The day on which maintenance is next due. */
  nextRun: string;
}

export interface RootListing {
  root: string;
  name: string;
  /** What its owner would call it. No two in a listing have the same. */
  title: string;
  layout: LayoutName;
  /** A scratch copy of a sample. */
  isSample?: boolean;
}

export interface Discovery {
  roots: RootListing[];
  lookedIn: string[];
  /** Configuration files that could not be read. */
  problems: string[];
}

export interface Sample {
  layout: LayoutName;
  name: string;
  description: string;
}

/** What Apply would do with the decisions as they stand. */
export interface Outcome {
  /** Proposals that would be written. */
  applied: string[];
  /** Approved proposals that would not, each with the reason. */
  held: { id: string; why: string }[];
  files: string[];
  /** Those of them that only the agent should write. */
  guarded: string[];
  /** Those of `applied` that were handed to the agent, and wait for it. */
  handedOver?: string[];
  outdated?: Outdated;
  budget: Budget | null;
  /** Rejections and answers that Apply would remember, although they change no file. */
  remembered: number;
  /** Identifies the combined diff. */
  seal: string;
}

export interface Review {
  plan: Plan;
  /** Names this plan to the engine, which can then send only what differs from it. */
  revision: string;
  decisions: Decisions;
  outcome: Outcome;
  /** Rows that a change on disk has replanned, and that have not been decided since. */
  stale: string[];
  /** The titles of approvals and answers that no longer apply, until `acknowledgeLost`. */
  lost: string[];
}
