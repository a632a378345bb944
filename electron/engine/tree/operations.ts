import type { Span } from '../documents/types';

/** Replaces a span of the text that the rule saw. */
export interface Edit extends Span {
  op: 'edit';
  path: string;
  text: string;
}

/** Adds whole lines at the end of a section or file. Several proposals may append to one place. */
export interface Append {
  op: 'append';
  path: string;
  /** A heading's text. It is added as an H2 if the file lacks it. */
  section?: string;
  text: string;
  /** What the file starts as, if it does not exist. */
  template?: string;
}

export interface Create {
  op: 'create';
  path: string;
  text: string;
}

/** Moves a file or a whole folder, and repairs every link to and from it. */
export interface Move {
  op: 'move';
  path: string;
  to: string;
}

/**
 * Deletes a file or a whole folder. Links to it go to `redirect`. Without one they become plain text, and its
 * pointer lines leave MEMORY.md and READMEs.
 */
export interface Delete {
  op: 'delete';
  path: string;
  redirect?: string;
}

export type Operation = Edit | Append | Create | Move | Delete;

/** Operations that are carried out together or not at all. */
export interface Patch {
  id: string;
  operations: Operation[];
}
