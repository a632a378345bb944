import { errorInfo } from '@shared/errors';
import type { RunResult, RunSummary } from '@shared/runs';
import { call } from './bridge';
import { openSheet } from './navigation';
import { notifyError } from './notices';
import { offerReading, useReading } from './reading';
import { scan, type ScanOptions, setVerdict, useReview } from './review';
import { type RunAction, type RunReport, useRuns } from './run-status';
import { approvableTogether, isSafe, waitingProposals } from './selectors';
import { refreshRoot } from './session';
import { currentRoot, isOpen } from './workspace';

/** Offers the reading first, where a reader is set and something is due. */
export async function runMaintenance(options: ScanOptions): Promise<void> {
  const root = currentRoot();
  // The rules need no reader, and the Overview says why its status cannot be had.
  const reader = await call('reader', {}).catch(() => null);
  const status = reader && (await call('readingStatus', { root }).catch(() => null));
  if (!isOpen(root)) return;
  if (status?.reader && status.due.packets > 0 && !useReading.getState().progress)
    offerReading(() => prepareMaintenance(options));
  else await prepareMaintenance(options);
}

/** Scans, queues the safe changes that nobody has decided on, and ends at the closing sheet. */
async function prepareMaintenance(options: ScanOptions): Promise<void> {
  const review = await scan({ ...options, dream: undefined }, { meanwhile: false });
  if (!review) return;
  const safe = approvableTogether(waitingProposals(review).filter(isSafe)).map(({ id }) => id);
  if (safe.length > 0) await setVerdict(safe, 'approve');
  openSheet('maintenance');
}

export function showReport(report: RunReport): void {
  useRuns.setState({ report, writing: false });
  openSheet('report');
}

async function write(
  action: RunAction,
  request: () => Promise<RunResult>,
  more: { single?: boolean; writeDirectly?: () => Promise<void> } = {},
): Promise<void> {
  if (useRuns.getState().writing) return;
  useRuns.setState({ writing: true });
  try {
    showReport({ type: 'result', action, result: await request(), ...more });
  } catch (error) {
    showReport({ type: 'error', action, message: errorInfo(error).message });
  }
  await refreshRoot();
}

export function apply(commit: boolean, direct = false): Promise<void> {
  const seal = useReview.getState().review?.outcome.seal;
  return write('apply', () => call('apply', { root: currentRoot(), commit, seal, direct }));
}

/** Offers once more the message for what waits for the agent. */
export async function showHandOver(): Promise<void> {
  try {
    const handOver = await call('handOverAgain', { root: currentRoot() });
    const nothing = { run: null, applied: [], held: [], stale: [], files: [], report: '', warnings: [] };
    showReport({ type: 'result', action: 'apply', result: { ...nothing, handOver } });
  } catch (error) {
    notifyError(error);
  }
}

/** With `only`, single changes of the run. */
export function undo(run: string, only?: string[], direct = false): Promise<void> {
  return write('undo', () => call('undo', { root: currentRoot(), run, only, direct }), {
    single: only !== undefined,
    writeDirectly: () => undo(run, only, true),
  });
}

export function showPastRun(run: RunSummary): void {
  showReport({ type: 'past', run });
}
