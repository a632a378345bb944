import type { Commit } from '../contract/project';
import type { Span } from '../documents/types';

/** Words that a person wrote as one: a statement, a heading, or a line of a code block. */
export interface WrittenText extends Span {
  raw: string;
  isCode: boolean;
}

/** Something that memory names, and that the project has dropped. Its span counts from the start of the wording. */
export interface Mention extends Span {
  /** The same for all mentions of one thing. */
  thing: string;
  /** What became of it, to follow its name: "was deleted". */
  fate: string;
  commit?: Commit;
  /** What should stand in the span's place. */
  repair?: string;
  /** What the project has in its place. A line that names this too knows of the change. */
  successor?: string;
}

export type Finder = (wording: WrittenText) => Iterable<Mention>;
