import type { ProposalKind } from './plan';

/** What `apply` and `undo` did, as `--json` prints it. */
export interface RunResult {
  /** Null when there was nothing to record. */
  run: string | null;
  applied: string[];
  held: string[];
  stale: string[];
  files: string[];
  /** Markdown. */
  report: string;
  /** Things that went wrong without costing the run, such as a failed git commit. */
  warnings: string[];
  /** Set when the run was written only in part; it says what was and what was not. */
  failure?: string;
  commit?: string;
}

export interface RunChange {
  id: string;
  kind: ProposalKind;
  title: string;
  undone: boolean;
}

export interface RunSummary {
  run: string;
  kind: 'apply' | 'undo';
  at: string;
  title: string;
  changes: RunChange[];
  files: string[];
  report: string;
  /** The run that this one undoes. */
  undoes?: string;
  undone: boolean;
  commit?: string;
}
