import type { ProposalKind } from './plan';
import { count } from './wording';

export const TRUST_REPORT = 'https://github.com/openclaw/openclaw/issues/153426';

/** Files that have changed since OpenClaw's agent last wrote them, so that its record of them no longer matches. */
export interface Outdated {
  files: string[];
  /** The changes bring back the very text that is on record, as an undo can. */
  mendedByWriting: boolean;
}

/** Changes that were held because only the agent should write some of their files. */
export interface HandOver {
  /** The guarded files among them. */
  files: string[];
  /** An instruction and an `apply_patch` envelope. It is not masked, so the command line leaves it out. */
  message: string;
  outdated?: Outdated;
}

export function guardWarning(files: string[]): string {
  return `OpenClaw keeps a record of who writes ${listOf(files)}. After an edit by anyone but the agent, it can stop trusting ${files.length === 1 ? 'that file' : 'those files'}, and so stop loading or promoting from ${files.length === 1 ? 'it' : 'them'}.`;
}

export function outdatedRisk({ files, mendedByWriting }: Outdated): string {
  const [has, it] = files.length === 1 ? ['has', 'it'] : ['have', 'them'];
  const writing = mendedByWriting
    ? 'Writing directly is safe here: it brings back the very text that is on record.'
    : `Otherwise, whether or not Winnow writes, that happens when the agent next writes ${it}. An untrusted file is no longer loaded or promoted from.`;
  return `${listOf(files)} ${has} changed since OpenClaw’s agent last wrote ${it}. If the agent applies a patch, OpenClaw marks ${it} untrusted at once. ${writing}`;
}

export function outdatedWarning(outdated: Outdated): string {
  return `${outdatedRisk(outdated)} See ${TRUST_REPORT}`;
}

const MOST_NAMED = 4;

function listOf(files: string[]): string {
  const rest = files.length - (MOST_NAMED - 1);
  const named = files.length > MOST_NAMED ? [...files.slice(0, MOST_NAMED - 1), `${rest} other files`] : files;
  return new Intl.ListFormat('en-GB').format(named);
}

/** The one count of a run, for its report and whatever stands above that. */
export function extentOf(changes: number, files: number): string {
  return files > 0 ? `${count(changes, 'change')} in ${count(files, 'file')}` : 'No file changed';
}

/** How a dream's report starts. */
export const DREAM_HEADING = '# Dream, ';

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

export function runTitle({ title, dream }: RunSummary): string {
  return dream ? `Dream: ${title}` : title;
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
  /** It applied what a dream proposed. */
  dream?: true;
}
