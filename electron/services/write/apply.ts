import { type Decisions, NO_DECISIONS } from '@shared/decisions';
import type { RunResult } from '@shared/runs';
import { count } from '@shared/wording';
import { changesOnly, type Planner, recordedTitle, type Settlement } from '../../engine/plan/planner';
import { emptyTrace, traceRun } from '../../engine/undo/trace';
import { commitRun } from './commit';
import { guardedFiles } from './guard';
import { guardedAmong, handOver, remainderOf, rewritesOf, stopAwaiting } from './hand-over';
import { transact, untilUndisturbed } from './transaction';
import { warnOfOutdated } from './trust';
import { exclusively } from '../workspace/open';
import type { Workspace } from '../workspace/workspace';
import { writesFor } from '../workspace/writes';

/** A plan made again from the root as it is now, with the decisions that were taken on the one that was shown. */
export interface Replanned {
  planner: Planner;
  decisions: Decisions;
  /** Whether any file differs from what the shown plan was made from. */
  rootChanged: boolean;
}

/**
 * Plans again under the lock, and writes what was approved. Ids are fingerprints of what a proposal relies on, so
 * one that is still there is still valid, and one that has gone is stale.
 */
export async function apply(
  workspace: Workspace,
  replan: () => Promise<Replanned>,
  commit = false,
  direct = false,
): Promise<RunResult> {
  return exclusively(workspace, async () => {
    const result = await untilUndisturbed(async () => writeOrHandOver(workspace, await replan(), direct));
    return commit ? commitRun(workspace, result) : result;
  });
}

/** What changes a guarded file, or builds on such a change, becomes a patch on top of what is written. */
function writeOrHandOver(workspace: Workspace, replanned: Replanned, direct: boolean): RunResult {
  const { planner, decisions } = replanned;
  const whole = planner.settle(decisions);
  const guarded = guardedAmong(guardedFiles(workspace, direct), whole.changes);
  const part = guarded.length ? planner.settle(decisions, guarded) : whole;
  if (direct) warnOfOutdated(workspace, rewritesOf(whole.changes));
  const result = write(workspace, replanned, part);
  stopAwaiting(workspace, result.applied);
  if (part === whole) return result;
  const remainder = remainderOf(whole, part.tree, new Set(result.applied));
  return { ...result, handOver: handOver(workspace, guarded, remainder, rewritesOf(whole.changes)) };
}

function write(workspace: Workspace, replanned: Replanned, settlement: Settlement): RunResult {
  const { planner } = replanned;
  const { situation, mask } = planner.audit;
  const { held, stale } = unwritten(replanned, settlement);
  const staleNote = `\n${count(stale.length, 'approved change')} relied on text that has changed since, and ${stale.length === 1 ? 'was' : 'were'} left alone. Scan again.\n`;
  const reportOf = (unwritten?: string): string => settlement.report(unwritten) + (stale.length ? staleNote : '');
  const report = reportOf();
  const warnings = settlement.unwritable.map(mask);
  const result: RunResult = { run: null, applied: [], held, stale, files: [], report, warnings };
  if (settlement.changes.length === 0 && settlement.remembered.length === 0) return result;

  const traces = traceRun(settlement.applied, settlement.changes);
  const index = situation.layout.pendingIndex ? (situation.layout.indexPath(settlement.tree) ?? undefined) : undefined;
  const writeSet = writesFor(settlement.changes, workspace.disk);
  const proposals = settlement.applied.map(({ proposal }) => proposal);
  const ofIndex = proposals.filter((proposal) => changesOnly(index, proposal));
  const titleOf = (changes: number): string =>
    `${count(changes, 'change')} to ${count(writeSet.writes.length, 'file')}`;
  const { record, failure } = transact(workspace, {
    ...writeSet,
    kind: 'apply',
    title: writeSet.writes.length ? titleOf(proposals.length) : 'Decisions remembered',
    changes: settlement.applied.map(({ proposal }) => ({
      id: proposal.id,
      kind: proposal.kind,
      title: mask(recordedTitle(proposal)),
      trace: traces.get(proposal.id) ?? emptyTrace(),
    })),
    remembered: settlement.remembered,
    report,
    index,
    withoutIndex: () => ({ title: titleOf(proposals.length - ofIndex.length), report: reportOf(index) }),
  });
  const pending = failure ? ofIndex : [];
  return {
    ...result,
    run: record.run,
    applied: proposals.filter((proposal) => !pending.includes(proposal)).map(({ id }) => id),
    held: [...held, ...pending.map(({ id }) => id)],
    files: record.writes.map(({ path }) => path).sort(),
    report: record.report,
    ...(failure && { failure }),
  };
}

/** Of what was approved or answered: what is held back, and what no longer matches the root. */
export function unwritten(
  { planner, decisions, rootChanged }: Replanned,
  settlement: Settlement,
): { held: string[]; stale: string[] } {
  const held = settlement.held.map(({ id }) => id);
  const present = new Set([...held, ...settlement.applied.map(({ proposal }) => proposal.id)]);
  const gone = Object.keys(decisions.verdicts).filter((id) => decisions.verdicts[id] === 'approve' && !present.has(id));
  // A proposal also goes when one that it builds on is rejected.
  const undecided = gone.length && rootChanged ? planner.forecast(NO_DECISIONS).steps : [];
  const stillPossible = new Set(rootChanged ? undecided.map(({ proposal }) => proposal.id) : gone);
  const rowIds = new Set(planner.audit.contradictions.map(({ row }) => row.id));
  const unanswerable = Object.keys(decisions.answers).filter(
    (id) => decisions.answers[id]?.choice !== 'defer' && !rowIds.has(id),
  );
  return {
    held: [...held, ...gone.filter((id) => stillPossible.has(id))],
    stale: [...gone.filter((id) => !stillPossible.has(id)), ...unanswerable],
  };
}
