import type { Budget } from '@shared/budget';
import type { Span, Statement } from '../documents/types';
import type { FileRole } from '../judgement/types';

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

/** A file that the agent loads in every conversation, with its size and its limit. */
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

/** Whole lines of code. They hold no statement, so choices and pins go by a key of their own. */
export interface CodeBlock extends Span {
  key: string;
  line: number;
}

/** Whole lines that can leave a loaded file together. */
export interface Movable extends Span {
  statements: Statement[];
  /** Set for a code block that moves by itself. */
  code?: CodeBlock;
}
