import type { FileDiff, Place, Quote } from './plan';
import type { RunSummary } from './runs';

/** Times are ISO instants, paths are relative to the root, and text is masked unless `reveal` was asked for. */

export interface FileChange {
  path: string;
  change: 'created' | 'edited' | 'deleted' | 'moved';
  /** Where a moved file was. */
  from?: string;
  /** The kept version that an edit replaced. */
  version?: string;
}

interface Entry {
  /** For a run, the run's own id, which `undo` takes. */
  id: string;
  at: string;
  title: string;
  files: FileChange[];
}

export interface RunEntry extends Entry {
  kind: 'run';
  run: RunSummary;
}

/** What changed between two scans without Winnow writing it: after `since`, and no later than `at`. */
export interface OutsideEntry extends Entry {
  kind: 'outside';
  since: string;
}

export interface CommitEntry extends Entry {
  kind: 'commit';
  commit: string;
  author: string;
}

export type TimelineEntry = RunEntry | OutsideEntry | CommitEntry;

export interface Timeline {
  /** Newest first. A commit that a run made is shown as that run. */
  entries: TimelineEntry[];
  /** Whether a higher `limit` would give older entries. */
  more: boolean;
  /** When Winnow first saw the root. */
  since: string | null;
  /** What could not be read, such as the git log. */
  problems: string[];
}

export interface EntryDiff {
  diffs: FileDiff[];
  /** Files that are left out, since they are not text or their snapshots are no longer kept. */
  unavailable: string[];
  hasSecrets: boolean;
}

/** `blocked`: later edits or changes build on the same text. */
export type UndoState = 'possible' | 'blocked' | 'undone';

export interface Undoability {
  /** `partly`: Undo would take back some changes and leave the others. */
  run: UndoState | 'partly';
  /** By change id: whether it can be undone on its own. */
  changes: Record<string, UndoState>;
}

/** One kept version of a file, which comes back beside any newer text; or with `line`, what stood on that line of it. */
export interface RestoreTarget {
  path: string;
  /** By default the last version that was seen. */
  version?: string;
  line?: number;
  /**
   * `missing`: all that the file lost outside Winnow, or with `version`, all that went when that one was replaced.
   * `version`: the file becomes that version again, and newer text goes.
   */
  scope?: 'missing' | 'version';
}

interface Loss {
  path: string;
  version: string;
  /** When Winnow found it gone. */
  at: string;
  /** The timeline entry in which it went. */
  entry: string;
  by: 'outside' | 'run';
}

export interface LostFile extends Loss {
  bytes: number;
  /** Its first words. */
  excerpt: string;
}

/** A bullet, paragraph or other lines that went from a file which still exists, and did not move to another. */
export interface LostLine extends Loss, Quote {
  /** What was written in its place, when it was reworded rather than dropped. */
  replacedBy?: string;
  /** Unset for running text. */
  part?: 'heading' | 'code' | 'front matter';
}

/** Latest loss first. Each item is a `RestoreTarget`. */
export interface Lost {
  files: LostFile[];
  lines: LostLine[];
}

export interface RestorePreview {
  /** Empty when the text is there already. */
  diffs: FileDiff[];
  /** What to know first, such as that the file comes back under another name because its own is taken. */
  note?: string;
}

export interface PastQuote extends Quote {
  /** Where it stands today; at line 0 if only its file is left. Unset once that is gone too. */
  now?: Place;
}

export interface TrailStep {
  /** `journal` is the line that the fact came from; `seen`, that it was already there at Winnow's first look. */
  kind: 'written' | 'reworded' | 'merged' | 'corrected' | 'moved' | 'distilled' | 'journal' | 'seen';
  /** An instant, or for `journal` a day. */
  at: string | null;
  title: string;
  /** The timeline entry, and the change of a run, that took this step. */
  entry?: string;
  change?: string;
  /** The fact after this step, numbered as the file was then. */
  quote: PastQuote;
  /** What it was made from, numbered as the files were then. */
  from: PastQuote[];
}

export interface Trail {
  fact: Quote;
  /** Newest first. */
  steps: TrailStep[];
}

export const MEGABYTE = 1_000_000;
export const DEFAULT_SNAPSHOT_LIMIT = 200 * MEGABYTE;

/** In bytes. */
export interface SnapshotUsage {
  used: number;
  limit: number;
  /** The part of `used` that stays whatever the limit: what undoing runs needs, and the files as they are now. */
  needed: number;
  versions: number;
}
