/** Offsets into a file's text. That text always has `\n` line endings and a final newline, whatever is on disk. */
export interface Span {
  start: number;
  end: number;
}

/** A calendar day, `YYYY-MM-DD`. */
export type Day = string;

export interface FrontMatterField {
  /** The whole entry with its final newline. */
  entry: Span;
  value: Span;
}

export interface FrontMatter {
  /** Dates stay strings. Read values through `fields.ts`, which knows the other ways to spell them. */
  data: Record<string, unknown>;
  /** Top-level keys, by `fieldName`. */
  fields: Map<string, FrontMatterField>;
  /** Where the closing fence starts. */
  close: number;
  /** Where the body starts. */
  end: number;
}

export interface Heading extends Span {
  /** 1 to 6; a bold line that is used as a heading has 7. */
  level: number;
  text: string;
  line: number;
  /** Where the next heading of this or a higher level starts. */
  sectionEnd: number;
}

export interface Link extends Span {
  /** `path` is a file name in backticks. */
  kind: 'markdown' | 'wiki' | 'path';
  /** As written, without its `#anchor`. The span covers just this. */
  target: string;
  label: string;
  /** The link with its brackets or backticks. */
  whole: Span;
  line: number;
}

export type StatementKind = 'bullet' | 'sentence' | 'row' | 'description' | 'record';

/** The unit of memory. Its span covers its own words, without a bullet's marker or children. */
export interface Statement extends Span {
  /** Identifies it wherever its lines move within the file: a digest of its text, headings and parents. */
  key: string;
  kind: StatementKind;
  /** Without markup, on one line. A row's cells are joined with " | ". */
  text: string;
  /** The source of the span. */
  raw: string;
  line: number;
  endLine: number;
  /** What to cut to remove it: whole lines, with a bullet's children, or one sentence of a line. */
  extent: Span;
  /** Outermost first. */
  headings: string[];
  /** The bullets that it is nested in, outermost first. */
  parents: string[];
  hasChildren: boolean;
  table?: { header: string[]; cells: string[] };
  /** Whether a checkbox is ticked; the box is not part of `text`. */
  checked?: boolean;
  /** All of it, or a parent, is struck through. Words that are struck through are left out of the `text` of others. */
  struck: boolean;
  /** Whose turn it is, in a pasted transcript. */
  speaker?: 'user' | 'assistant';
  links: Link[];
  /** The parsed line, for a JSONL record. */
  record?: Record<string, unknown>;
}

export interface Problem {
  line: number;
  /** The cause and the remedy. */
  message: string;
}

export interface Document {
  frontMatter: FrontMatter | null;
  /** From front matter, else the first H1; empty without either. */
  title: string;
  headings: Heading[];
  statements: Statement[];
  /** Outside code blocks, generated blocks included. */
  links: Link[];
  /** Blocks that Winnow or an agent's own software generated. They hold no statements. */
  generated: (Span & { by: 'winnow' | 'agent'; name: string })[];
  /** Link definitions, by their normalised name. */
  definitions?: Record<string, { href: string; title: string }>;
  problems: Problem[];
  /** Statements that are corrected elsewhere, in a file that the agent puts first. They are not among `statements`. */
  overruled?: Span[];
  /** The line at which an open git conflict begins. Such a file has no statements, and is never changed. */
  conflict?: number;
}
