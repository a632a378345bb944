import type { StartFile } from '@shared/budget';
import type { Import } from '../documents/imports';

/** A file as it was when the root was read. */
export interface DiskFile {
  path: string;
  size: number;
  /** Null for a file that is listed but not read: an attachment, a second name for another file, an unreadable one. */
  content: { bytes: Uint8Array; hash: string; text: string } | null;
  /** Why it could not be read, with the remedy. */
  unreadable?: string;
  /** It is unreadable for its size. */
  pastLimit?: boolean;
  /** A sync tool made it. History keeps it, but no rule reads it. */
  isConflictCopy?: boolean;
  /** Why it cannot be written. */
  readOnly?: string;
  /** A symlink or a symlink's target, which is neither moved nor deleted. */
  fixed?: boolean;
  /** Set for an instruction file outside the root, to its path as people write it: `~/.claude/CLAUDE.md`. */
  outside?: string;
}

export interface Snapshot {
  files: DiskFile[];
  /** Folders that exist but were not read, so a link into one is not known to be dead. */
  unentered: string[];
  instructions?: InstructionFile[];
}

/** A file of instructions that the agent's software knows of, in the root or elsewhere. */
export interface InstructionFile extends Omit<StartFile, 'role'> {
  /** It is the person's own, and loads in every project. */
  isGlobal: boolean;
  /** What it imports and the agent drops without a word. */
  missing: Import[];
}
