import type { ProposalKind } from './plan';

/** Changes that were held because only the agent should write some of their files. */
export interface HandOver {
  /** The guarded files among them. */
  files: string[];
  /** An instruction and an `apply_patch` envelope. It is not masked, so the command line leaves it out. */
  message: string;
}

export function guardWarning(files: string[]): string {
  return `OpenClaw keeps a record of who writes ${files.join(' and ')}. After an edit by anyone but the agent, it can stop loading ${files.length === 1 ? 'that file' : 'those files'}.`;
}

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
  handOver?: HandOver;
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
