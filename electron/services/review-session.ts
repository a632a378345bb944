import type { Params } from '@shared/api';
import type { Answer, Decisions } from '@shared/decisions';
import { WinnowError } from '@shared/errors';
import type { PlanOptions } from '@shared/options';
import type { FileDiff } from '@shared/plan';
import type { Review, RootOverview } from '@shared/review';
import type { RunResult } from '@shared/runs';
import type { Planner } from '../engine/plan/planner';
import { type FileChange, pathsOf } from '../engine/tree/changes';
import type { Tree } from '../engine/tree/tree';
import { apply } from './apply';
import { fileDiffs } from './diffs';
import { overviewOf } from './overview';
import { digestOf, readSituation, requestOf, scan, type ScanHooks } from './scan';
import { undo, type UndoRequest } from './undo';
import type { Workspace } from './workspace';

/** One root's review in the app: its latest plan, and the decisions queued on it. */
export class ReviewSession {
  private scanned?: Planner;
  private latestTree?: Tree;
  private scanning?: AbortController;

  constructor(readonly workspace: Workspace) {}

  overview(): Promise<RootOverview> {
    const situation = readSituation(this.workspace, { now: new Date(), options: {} }, this.latestTree);
    this.latestTree = situation.disk;
    return overviewOf(this.workspace, situation);
  }

  async scan(options: PlanOptions, onStep: ScanHooks['onStep']): Promise<Review> {
    this.cancelScan();
    const { signal } = (this.scanning = new AbortController());
    this.scanned = await scan(
      this.workspace,
      { now: new Date(), options },
      { earlier: this.latestTree, signal, onStep },
    );
    this.latestTree = this.scanned.audit.situation.disk;
    return this.review();
  }

  cancelScan(): void {
    this.scanning?.abort();
  }

  decide({ verdicts, answers }: Omit<Params<'decide'>, 'root'>): Review {
    const { state } = this.workspace;
    const queued = state.decisions();
    state.saveDecisions({ verdicts: updated(queued.verdicts, verdicts), answers: updated(queued.answers, answers) });
    return this.review();
  }

  proposalDiff(id: string, reveal?: boolean): FileDiff[] {
    return this.diffs(this.planner.changesOf(id, this.decisions()), reveal);
  }

  answerDiff(id: string, answer: Answer, reveal?: boolean): FileDiff[] {
    return this.diffs(this.planner.changesOfAnswer(id, answer), reveal);
  }

  combinedDiff(reveal?: boolean): FileDiff[] {
    return this.diffs(this.planner.settle(this.decisions()).changes, reveal);
  }

  async apply(commit?: boolean): Promise<RunResult> {
    const { workspace, planner: shown } = this;
    const { disk } = shown.audit.situation;
    const decisions = this.decisions();
    const result = await apply(
      workspace,
      async () => {
        const planner = await scan(workspace, requestOf(shown), { earlier: disk });
        return { planner, decisions, rootChanged: digestOf(planner.audit.situation.disk) !== digestOf(disk) };
      },
      commit,
    );
    // What was held stays queued. A deferral lasts for one plan.
    const held = shown
      .forecast(decisions)
      .steps.flatMap(({ proposal }) => (result.held.includes(proposal.id) ? proposal : []));
    workspace.state.saveDecisions({
      verdicts: only(
        decisions.verdicts,
        held.map(({ id }) => id),
      ),
      answers: only(
        decisions.answers,
        held.flatMap(({ answers }) => answers ?? []),
      ),
    });
    this.scanned = undefined;
    return result;
  }

  async undo(request: UndoRequest): Promise<RunResult> {
    const result = await undo(this.workspace, request);
    this.scanned = undefined;
    return result;
  }

  /** The root as it was last read. */
  get tree(): Tree | undefined {
    return this.latestTree;
  }

  get planner(): Planner {
    if (this.scanned) return this.scanned;
    throw new WinnowError('usage', `${this.workspace.root} has no current plan. Scan it first.`);
  }

  /** The queued decisions that bear on this plan. */
  decisions(): Decisions {
    const queued = this.workspace.state.decisions();
    const answers = only(
      queued.answers,
      this.planner.audit.disputes.map(({ row }) => row.id),
    );
    const { steps } = this.planner.forecast({ ...queued, answers });
    return {
      answers,
      verdicts: only(
        queued.verdicts,
        steps.map(({ proposal }) => proposal.id),
      ),
    };
  }

  private review(): Review {
    const decisions = this.decisions();
    const { applied, held, changes, budget, remembered } = this.planner.settle(decisions);
    const written = new Set(applied.map(({ proposal }) => proposal.id));
    return {
      plan: this.planner.plan(this.workspace.root, decisions),
      decisions,
      outcome: {
        applied: [...written],
        held,
        files: pathsOf(changes),
        budget,
        remembered: remembered.filter(({ by }) => !written.has(by)).length,
      },
    };
  }

  private diffs(changes: FileChange[] | undefined, reveal = false): FileDiff[] {
    if (!changes) throw new WinnowError('usage', 'That row is no longer in the plan.');
    return fileDiffs(changes, reveal ? (text) => text : this.planner.audit.mask);
  }
}

function updated<T>(values: Record<string, T>, changes: Record<string, T | null> = {}): Record<string, T> {
  const entries = Object.entries({ ...values, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, T] => entry[1] !== null));
}

function only<T>(values: Record<string, T>, keys: string[]): Record<string, T> {
  const wanted = new Set(keys);
  return Object.fromEntries(Object.entries(values).filter(([key]) => wanted.has(key)));
}
