import { isDeepStrictEqual } from 'node:util';
import type { Answer, Decisions } from '@shared/decisions';
import { WinnowError } from '@shared/errors';
import type { PlanOptions } from '@shared/options';
import type { FileDiff } from '@shared/plan';
import type { Review, RootOverview } from '@shared/review';
import type { HandOver, RunResult } from '@shared/runs';
import type { Planner } from '../../engine/plan/planner';
import { type TreeChange, pathsOf } from '../../engine/tree/changes';
import type { Tree } from '../../engine/tree/tree';
import { noticeLandings } from '../workspace/landings';
import { recordSizes } from './budget';
import { type DecisionChange, DecisionQueue } from './decision-queue';
import { fileDiffs } from './diffs';
import { applyAndLog, dream, type DreamRequest } from '../dream/dream';
import { guardedFiles } from '../write/guard';
import { awaitedIds, guardedAmong, handOverAgain, rewritesOf } from '../write/hand-over';
import { ModelsPass, type PassListener } from '../scan/meanwhile';
import { overviewOf } from './overview';
import { isSameProject, readProject } from '../scan/project';
import { digestOf, readSituation, readTree, requestOf, scan, type ScanHooks, type ScanRequest } from '../scan/scan';
import { Revisions } from './revisions';
import { sealOf } from './seal';
import { outdatedAmong } from '../write/trust';
import { undo, type UndoRequest } from '../history/undo';
import type { Workspace } from '../workspace/workspace';

const DIFF_CHANGED =
  'Files changed on disk after you saw the diff, so nothing was written. Your other decisions are kept: look at the rows marked as changed, and apply again.';

/** One root's review in the app: its latest plan, and the decisions queued on it. */
export class ReviewSession {
  readonly queue: DecisionQueue;
  readonly revisions = new Revisions();
  private scanned?: Planner;
  private latestTree?: Tree;
  private scanning?: AbortController;
  private pass?: ModelsPass;

  constructor(readonly workspace: Workspace) {
    this.queue = new DecisionQueue(workspace.state);
  }

  overview(): Promise<RootOverview> {
    const situation = readSituation(this.workspace, { now: new Date(), options: {} }, this.latestTree);
    this.latestTree = situation.disk;
    return overviewOf(this.workspace, situation);
  }

  /** With a listener, the built-in plan may stand in until the models have finished. */
  scan(options: PlanOptions, onStep?: ScanHooks['onStep'], listener?: PassListener): Promise<Review> {
    this.cancelScan();
    const request = { now: new Date(), options };
    // Decisions that may have been taken on the models' rows would be lost on a built-in plan.
    const mayLoseDecisions = this.queue.hasAnyDecisions() && this.scanned?.audit.judgement.level !== 'builtin';
    if (!listener || mayLoseDecisions) return this.plan(request, onStep);
    const pass = (this.pass = new ModelsPass(this.workspace, listener));
    return this.show((hooks) => pass.firstPlan(request, hooks), onStep);
  }

  dream(request: DreamRequest, onStep?: ScanHooks['onStep']): Promise<Review> {
    this.cancelScan();
    return this.show(async (hooks) => (await dream(this.workspace, request, hooks)).planner, onStep);
  }

  /** Null when the plan is still current. The LLM is not asked again: nobody is there to expect the cost. */
  async replan(): Promise<Review | null> {
    const project = await readProject(this.workspace);
    if (!this.scanned) return this.scan(this.queue.unfinishedOptions());
    const { root, state } = this.workspace;
    const latest = this.pass?.take() ?? this.scanned;
    const { situation, ledger, reading } = latest.audit;
    const isSame = digestOf(readTree(root, situation.layout, situation.disk)) === digestOf(situation.disk);
    const isCurrent = isSame && isSameProject(situation.project, project);
    if (isCurrent && isDeepStrictEqual([ledger, reading.notes], [state.ledger(), state.reading.notes()]))
      return latest === this.scanned ? null : this.show(() => Promise.resolve(latest));
    return this.plan({ ...requestOf(latest), now: new Date(), reviewed: undefined });
  }

  cancelScan(): void {
    this.scanning?.abort();
    this.pass?.stop();
  }

  decide(change: DecisionChange): Review {
    this.queue.decide(this.planner, change);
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

  async apply(commit?: boolean, seal?: string, direct?: boolean): Promise<RunResult> {
    this.cancelScan();
    const { workspace, planner: shown } = this;
    const { disk } = shown.audit.situation;
    const decisions = this.decisions();
    const seen = seal ?? sealOf(shown.settle(decisions).changes);
    const result = await applyAndLog(
      workspace,
      async () => {
        const planner = await scan(workspace, requestOf(shown), { earlier: disk });
        if (sealOf(planner.settle(decisions).changes) !== seen) throw new WinnowError('halted', DIFF_CHANGED);
        return { planner, decisions, rootChanged: digestOf(planner.audit.situation.disk) !== digestOf(disk) };
      },
      commit,
      direct,
    );
    // What was held stays queued. A deferral lasts for one plan, and for one that this plan interrupted.
    const held = new Set(result.held);
    for (const { proposal } of shown.forecast(decisions).steps)
      if (proposal.answers && held.has(proposal.id)) held.add(proposal.answers);
    const open = new Set(shown.forecast(decisions).steps.map(({ proposal }) => proposal.id));
    for (const id of result.applied) open.delete(id);
    const isResumed = this.queue.interrupted() !== undefined;
    this.queue.keep(
      (id) => held.has(id) || (isResumed && decisions.answers[id]?.choice === 'defer'),
      (id) => open.has(id) && decisions.verdicts[id] !== 'reject',
    );
    return this.written(result);
  }

  handOverAgain(): HandOver {
    const again = handOverAgain(this.workspace, guardedFiles(this.workspace), this.planner, this.decisions());
    if (again) return again;
    throw new WinnowError('usage', 'No change waits for the agent any more.');
  }

  async undo(request: UndoRequest): Promise<RunResult> {
    this.cancelScan();
    return this.written(await undo(this.workspace, request));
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
    return this.queue.on(this.planner);
  }

  private plan(request: ScanRequest, onStep?: ScanHooks['onStep']): Promise<Review> {
    return this.show((hooks) => scan(this.workspace, request, hooks), onStep);
  }

  private async show(plan: (hooks: ScanHooks) => Promise<Planner>, onStep?: ScanHooks['onStep']): Promise<Review> {
    this.scanning?.abort();
    const { signal } = (this.scanning = new AbortController());
    await noticeLandings(this.workspace);
    const planner = await plan({ earlier: this.latestTree, signal, onStep });
    if (signal.aborted) throw new WinnowError('cancelled', 'The scan was cancelled. Nothing was written.');
    const shownLevel = this.scanned?.audit.judgement.level;
    const isJudgedAnew = shownLevel === 'builtin' && planner.audit.judgement.level === 'models';
    this.queue.carryTo(planner, this.scanned !== undefined, isJudgedAnew);
    recordSizes(this.workspace, planner.audit.situation);
    this.scanned = planner;
    this.latestTree = planner.audit.situation.disk;
    return this.review();
  }

  private written(result: RunResult): RunResult {
    this.scanned = undefined;
    if (result.run) this.queue.noteOwnWrite();
    return result;
  }

  private review(): Review {
    const decisions = this.decisions();
    const { applied, held, changes, budget, remembered } = this.planner.settle(decisions);
    const written = new Set(applied.map(({ proposal }) => proposal.id));
    const guarded = guardedAmong(guardedFiles(this.workspace), changes);
    const awaited = awaitedIds(this.workspace);
    const plan = this.planner.plan(this.workspace.root, decisions);
    return {
      plan,
      revision: this.revisions.revisionOf(plan),
      // Edits hold whole files, unmasked.
      decisions: { verdicts: decisions.verdicts, answers: decisions.answers },
      ...this.queue.staleness(),
      outcome: {
        applied: [...written],
        held,
        files: pathsOf(changes),
        guarded,
        handedOver: guarded.length > 0 ? [...written].filter((id) => awaited.has(id)) : [],
        outdated: outdatedAmong(this.workspace, rewritesOf(changes)),
        budget,
        seal: sealOf(changes),
        remembered: remembered.filter(({ by }) => !written.has(by)).length,
      },
    };
  }

  private diffs(changes: TreeChange[] | undefined, reveal = false): FileDiff[] {
    if (!changes) throw new WinnowError('usage', 'That row is no longer in the plan.');
    return fileDiffs(changes, reveal ? (text) => text : this.planner.audit.mask);
  }
}
