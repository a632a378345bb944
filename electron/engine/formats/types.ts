import type { Block } from '../documents/blocks';
import type { Lines } from '../documents/lines';
import type { Document } from '../documents/types';
import type { Splice } from '../splices/revision';

/** Whole lines for the end of a section, or without one of the file. */
export interface Appended {
  section?: string;
  text: string;
  /** The proposal that adds them. */
  by: string;
}

/** How one kind of file is read and changed. Every text has `\n` endings and a final newline, as `decode` gives it. */
export interface Format {
  name: 'markdown' | 'jsonl' | 'entries';
  /** Set where `parse` depends on more than the text, to a digest of all that. */
  variant?: string;
  parse(text: string): Document;
  /** The splices that add these lines. */
  append(text: string, document: Document, additions: Appended[]): Splice[];
  /** What goes on disk in place of `original`. */
  encode(text: string, original?: Uint8Array): Uint8Array;
  /** Makes on `current` the changes that lead from `base` to `wanted`; null when both changed the same part. */
  merge(base: string, wanted: string, current: string): string | null;
  /** What to add to the end of `current` for it to have the lines of `bytes` that none of `known` has. */
  lateLines(bytes: Uint8Array, known: (Uint8Array | null)[], current: Uint8Array | null): Uint8Array | null;
  /** Set where the agent accepts only one form of the file. */
  form?: Form;
}

/**
 * The strict form that an agent requires of a file, such as a separator between entries. It is restored after every
 * edit.
 */
export interface Form {
  /** The line between two parts. */
  separator: string;
  parts(lines: Lines): Block[];
  /** The splices that bring a text into the form. */
  mend(text: string): Splice[];
  /** Whether nothing is left of the part that an offset is in. */
  isEmptyAt(text: string, offset: number): boolean;
}

/** Which format each file of a root has. */
export type Formats = (path: string) => Format;
