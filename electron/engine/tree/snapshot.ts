import type { InstructionFile } from '../instructions/types';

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
