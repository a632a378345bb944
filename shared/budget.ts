export interface Budget {
  unit: 'bytes' | 'characters' | 'lines';
  limit: number;
  before: number;
  after: number;
}

export const BUDGET_CHOICES = ['demote', 'keep'] as const;
export type BudgetChoice = (typeof BUDGET_CHOICES)[number];

export interface LoadedLine {
  /** With secrets masked. */
  text: string;
  /** The columns that are cut off, if any are. */
  cut?: [from: number, to: number];
  /** For a heading, the last line of its section. */
  sectionEnd?: number;
}

/** Whole lines that can leave the file together. */
export interface MovablePassage {
  id: string;
  line: number;
  endLine: number;
  size: number;
  choice: BudgetChoice | null;
  /** The proposal that moves it out, unless that is rejected. */
  movedBy: string | null;
}

export interface SectionSize {
  /** Empty for what stands above the first section. */
  title: string;
  line: number;
  endLine: number;
  size: number;
}

export interface SizePoint {
  at: string;
  used: number;
}

/** A file that the agent loads in every conversation, as it is on disk. All sizes are in the budget's unit. */
export interface LoadedFileView {
  path: string;
  /** How the agent loads it, in a sentence. */
  rule: string;
  /** What becomes of the cut lines: "Not loaded". */
  cutLabel: string;
  budget: Budget;
  /** Under every limit once the plan is written, not only the budget's. */
  willFit: boolean;
  /** It holds the agent's instructions, which Winnow never changes. */
  isIdentity?: boolean;
  lines: LoadedLine[];
  passages: MovablePassage[];
  sections: SectionSize[];
  /** Oldest first. */
  series: SizePoint[];
}

/** A file that loads whole if it is imported, and otherwise not at all. */
export interface ImportedFile {
  path: string;
  bytes: number;
  state: 'loaded' | 'not-imported' | 'missing';
}

/** A file that the agent's software looks at before a conversation starts. */
export interface StartFile {
  path: string;
  /** As people write it, where `path` leads out of the root. */
  shownPath: string;
  role: 'instructions' | 'memory';
  bytes: number;
  loads: 'whole' | 'part' | 'on-demand' | 'no';
  /** Why, as a sentence. */
  note?: string;
}

export function loadsAtStart({ loads }: StartFile): boolean {
  return loads === 'whole' || loads === 'part';
}

export interface BudgetView {
  files: LoadedFileView[];
  imports: ImportedFile[];
  /** What to say where `files` is empty. */
  withoutIndex?: string;
}
