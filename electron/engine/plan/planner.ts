import type { Budget } from '@shared/budget';
import { isDeepStrictEqual } from 'node:util';
import type { Answer, Decisions } from '@shared/decisions';
import type { DreamOutcome } from '@shared/dream';
import { type Finding, type Plan, type Proposal, sidesOf } from '@shared/plan';
import type { ListedContradiction } from '../contract/listed-contradiction';
import type { Step } from '../contract/step';
import type { ReportInput } from '../contract/types';
import { addDays } from '../documents/dates';
import { dreamReport } from '../report/dream';
import { startFiles } from '../instructions/start';
import { projectFindings } from '../project/stale';
import { runReport } from '../report/report';
import { changesBetween, type TreeChange, pathsOf } from '../tree/changes';
import { compose } from '../tree/compose';
import { Tree } from '../tree/tree';
import type { Audit } from './audit';
import { type LedgerEntry, ledgerKey } from '../contract/ledger';
import { maskPlan, maskProposal } from './masking';
import { adapted } from './proposing';
import { contextOnDisk, type Pass, type PassInputs, ruleContext } from './rule-context';
import { type PassKeys, runStages, type StagedPass } from './stages';

/** What some decisions come to. */
export interface Settlement {
  tree: Tree;
  applied: Step[];
  /** Approved, but not written. */
  held: { id: string; why: string }[];
  /** A sentence on each answer that cannot be written. */
  unwritable: string[];
  changes: TreeChange[];
  remembered: LedgerEntry[];
  budget: Budget | null;
  /** With `unwritten`, of the run that could not write that file. */
  report(unwritten?: string): string;
}

/** Turns one audit and a person's decisions into a plan to show, and into what would be written. */
export class Planner {
  private lastForecast?: StagedPass;
  private lastSettled?: StagedPass;
  private readonly plans = new WeakMap<Pass, Plan>();

  constructor(
    readonly audit: Audit,
    private readonly reviewed?: ReadonlySet<string>,
  ) {}

  /** With secrets masked. It is the same object for as long as the decisions leave the forecast as it is. */
  plan(root: string, decisions: Decisions): Plan {
    const forecast = this.forecast(decisions);
    const known = this.plans.get(forecast);
    if (known?.root === root) return known;
    const { situation, judgement, contradictions } = this.audit;
    const plan: Plan = {
      format: 1,
      root,
      layout: situation.layout.name,
      now: situation.now.toISOString(),
      analysis: judgement.level,
      proposals: forecast.steps.map(({ proposal }) => proposal),
      contradictions: contradictions.map(({ row }) => row),
      findings: this.findings(decisions, forecast),
      budget: this.budget(forecast.tree),
      reading: this.audit.reading.coverage,
      start: startFiles(situation.disk, situation),
      ...(this.audit.dream && { dream: this.dreamt(forecast.steps) }),
    };
    const masked = maskPlan(plan, this.audit.mask);
    this.plans.set(forecast, masked);
    return masked;
  }

  /** The run if every proposal that is not rejected were written. */
  forecast(decisions: Decisions): StagedPass {
    const keys = this.keysOf(decisions);
    if (this.lastForecast && isDeepStrictEqual(this.lastForecast.keys, keys)) return this.lastForecast;
    const takes = ({ id }: Proposal): boolean => decisions.verdicts[id] !== 'reject';
    const earlier = this.lastForecast ? [this.lastForecast] : [];
    return (this.lastForecast = runStages(this.audit, { ...this.inputsOf(decisions), keys, takes }, earlier));
  }

  /** A proposal that changes one of the `guarded` files is held whole, with all that builds on it. */
  settle(decisions: Decisions, guarded: string[] = []): Settlement {
    const isGuarded = ({ files }: Proposal): boolean => files.some((file) => guarded.includes(file));
    const isWanted = ({ id, answers }: Proposal): boolean =>
      answers !== undefined || decisions.verdicts[id] === 'approve';
    const takes = (proposal: Proposal): boolean =>
      isWanted(proposal) && !proposal.heldBy.length && !proposal.blocked && !isGuarded(proposal);
    const forecast = this.forecast(decisions);
    const passedOver = new Set(forecast.stages.flatMap(({ proposed }) => proposed.passedOver));
    const options = { ...this.inputsOf(decisions), passedOver, takes, keys: forecast.keys };
    const earlier = this.lastSettled ? [forecast, this.lastSettled] : [forecast];
    const pass = runStages(this.audit, { ...options, length: stagesNeeded(forecast, decisions, isWanted) }, earlier);
    this.lastSettled = pass;
    const applied = pass.steps.filter(({ taken }) => taken);
    const left = this.leftOut(decisions, pass, forecast, isGuarded);
    const changes = changesBetween(this.audit.situation.disk, pass.tree);
    return {
      tree: pass.tree,
      applied,
      held: left.filter(isWanted).map(({ id, why }) => ({ id, why })),
      unwritable: left.flatMap(({ answers, blocked }) =>
        answers && blocked ? `The answer to ${answers} was not written. ${blocked}` : [],
      ),
      changes,
      remembered: this.remembered(decisions, applied),
      budget: this.budget(pass.tree),
      report: (unwritten) => {
        const done = unwritten === undefined ? pass : without(unwritten, pass, this.audit.situation.disk);
        return this.report(decisions, done, left, pathsOf(changes).length);
      },
    };
  }

  /** One proposal's own changes, on the tree that its rule saw. */
  changesOf(id: string, decisions: Decisions): TreeChange[] | undefined {
    const step = this.forecast(decisions).steps.find(({ proposal }) => proposal.id === id);
    return step && changesBetween(step.before, compose(step.before, [{ id, operations: step.draft.operations }]));
  }

  changesOfAnswer(id: string, answer: Answer): TreeChange[] | undefined {
    const { disk } = this.audit.situation;
    const contradiction = this.audit.contradictions.find(({ row }) => row.id === id);
    const context = contextOnDisk(this.audit);
    const draft = contradiction?.correction(answer, context);
    const operations = [...adapted(draft ? [draft] : [], context)].flatMap((each) => each.operations);
    return contradiction && changesBetween(disk, compose(disk, [{ id, operations }]));
  }

  private keysOf({ verdicts, answers, edits = {}, byHand = {} }: Decisions): PassKeys {
    // A verdict on one of the reader's findings decides which others are offered.
    const offers = this.audit.reading.offers.map(({ id, rivals, draft }) =>
      verdicts[id] === 'approve' ? rivals.length > 0 || !draft.found?.sure : verdicts[id] === 'reject' && 'rejected',
    );
    return {
      rejections: Object.keys(verdicts)
        .filter((id) => verdicts[id] === 'reject')
        .join(),
      rest: JSON.stringify([offers, answers, edits, byHand]),
    };
  }

  private inputsOf(decisions: Decisions): PassInputs {
    // What is saved in the root quotes no facts, or the agent would read again what it was to forget.
    const report = (soFar: Pass): string => {
      const input = this.reportInput(decisions, soFar, this.leftOut(decisions, soFar, soFar));
      const dreamt = this.dreamt(soFar.steps.filter(({ taken }) => taken));
      return this.audit.mask(dreamt ? dreamReport(input, dreamt) : input.layout.report(input));
    };
    return { ...decisions, reviewed: this.reviewed, report };
  }

  private leftOut(
    { verdicts }: Decisions,
    pass: Pass,
    forecast: Pass,
    isGuarded?: (proposal: Proposal) => boolean,
  ): ReportInput['left'] {
    const actual = new Map(pass.steps.map((step) => [step.proposal.id, step]));
    return forecast.steps.flatMap(({ proposal: foreseen }) => {
      const { taken = false, proposal = foreseen } = actual.get(foreseen.id) ?? {};
      const verdict = proposal.answers ? 'approve' : verdicts[proposal.id];
      let why = proposal.blocked ?? (isGuarded?.(proposal) ? 'for the agent to write' : 'waits for another proposal');
      if (verdict !== 'approve')
        why = { reject: 'rejected', defer: 'deferred', none: 'not approved' }[verdict ?? 'none'];
      else if (proposal.heldBy.length) why = 'waits for your answer to a contradiction';
      return taken ? [] : [{ ...proposal, why }];
    });
  }

  private remembered(decisions: Decisions, applied: Step[]): LedgerEntry[] {
    const { mask, contradictions } = this.audit;
    const rejections = this.forecast(decisions)
      .steps.filter(({ proposal }) => decisions.verdicts[proposal.id] === 'reject')
      .map(({ digest, proposal }) => ({
        key: ledgerKey.rejected(digest),
        value: mask(proposal.title),
        by: proposal.id,
      }));
    const answers = contradictions.flatMap((contradiction) => {
      const { row } = contradiction;
      const answer = decisions.answers[row.id];
      const state = stateOf(contradiction, decisions, applied);
      const isReworded =
        state === 'resolved' && answer?.text !== undefined && sidesOf(row).some(({ editable }) => !editable);
      if (!answer || !(state === 'compatible' || state === 'recorded' || isReworded)) return [];
      const quotes = sidesOf(row).map(({ text }) => `“${text}”`);
      return { key: contradiction.answerKey(answer), value: mask(quotes.join(' and ')), by: row.id };
    });
    const notes = applied.flatMap(({ draft, proposal }) =>
      Object.entries(draft.remember ?? {}).map(([key, value]) => ({
        key: ledgerKey.note(key),
        value,
        by: proposal.id,
      })),
    );
    return [...rejections, ...answers, ...notes];
  }

  private report(decisions: Decisions, pass: Pass, left: ReportInput['left'], files: number): string {
    const applied = pass.steps.filter(({ taken }) => taken);
    const input = this.reportInput(decisions, pass, left);
    return runReport({ input, applied, files, dreamt: this.dreamt(applied), mask: this.audit.mask });
  }

  private reportInput(decisions: Decisions, pass: Pass, left: ReportInput['left']): ReportInput {
    const { situation, contradictions, mask } = this.audit;
    const applied = pass.steps.filter(({ taken }) => taken);
    const input = {
      ...situation,
      tree: pass.tree,
      applied: applied.map(({ proposal, draft }) => ({
        ...proposal,
        title: recordedTitle(proposal),
        tally: draft.tally ?? [],
      })),
      left,
      contradictions: contradictions
        // A possible row that nobody answered is not work left undone.
        .filter(({ row }) => row.confidence === 'likely' || decisions.answers[row.id])
        .map((each) => ({ ...each.row, state: stateOf(each, decisions, applied) })),
      findings: this.findings(decisions, pass, pass.tree),
      budget: this.budget(pass.tree),
      nextRun: addDays(situation.today, situation.layout.daysBetweenRuns),
    };
    // Masked before as well as after, since a secret that was shortened or escaped is no longer recognised.
    const masked = maskPlan({ ...input, proposals: input.applied }, mask);
    const maskedLeft = left.map((proposal) => maskProposal(proposal, mask));
    return { ...masked, applied: masked.proposals, left: maskedLeft };
  }

  private dreamt(steps: Step[]): DreamOutcome | undefined {
    return this.audit.dream?.cycle.outcome(steps, this.audit.dream.durationMs);
  }

  /** The project is checked against `standing`: for a report, the root as the run leaves it. */
  private findings(decisions: Decisions, pass: Pass, standing = this.audit.situation.disk): Finding[] {
    const context = ruleContext(this.audit, this.inputsOf(decisions), pass);
    return [
      ...this.audit.situation.layout.checks.flatMap((check) => [...check(context)]),
      ...projectFindings({ ...context, disk: standing }),
      ...this.audit.findings(),
    ];
  }

  private budget(tree: Tree): Budget | null {
    const { situation } = this.audit;
    const before = situation.layout.measure(situation.disk, situation);
    const after = situation.layout.measure(tree, situation);
    return before && { unit: before.unit, limit: before.limit, before: before.used, after: after?.used ?? 0 };
  }
}

/** Up to the last stage that has something wanted. All of them, if something is approved that the forecast lacks. */
function stagesNeeded(
  { steps, stages }: StagedPass,
  { verdicts }: Decisions,
  isWanted: (proposal: Proposal) => boolean,
): number {
  const approved = Object.values(verdicts).filter((verdict) => verdict === 'approve').length;
  if (steps.filter(({ proposal }) => verdicts[proposal.id] === 'approve').length < approved) return stages.length;
  return stages.findLastIndex((stage) => stage.steps.some(({ proposal }) => isWanted(proposal))) + 1;
}

/** A written proposal's title in the report and the history. */
export function recordedTitle({ title, edited }: Proposal): string {
  return edited ? `${title} (edited)` : title;
}

/** Whether a proposal comes to nothing if this file is not written. */
export function changesOnly(path: string | undefined, { files }: Proposal): boolean {
  return files.every((file) => file === path);
}

/** The pass with one file as it is on disk. */
function without(path: string, { steps, tree }: Pass, disk: Tree): Pass {
  const files = new Map(tree.files);
  const old = disk.files.get(path);
  if (old) files.set(path, old);
  else files.delete(path);
  return {
    steps: steps.filter(({ proposal }) => !changesOnly(path, proposal)),
    tree: new Tree(files, tree.surroundings),
  };
}

function stateOf(
  contradiction: ListedContradiction,
  decisions: Decisions,
  applied: Step[],
): ReportInput['contradictions'][number]['state'] {
  const { row } = contradiction;
  const answer = decisions.answers[row.id];
  if (!answer) return 'open';
  if (answer.choice === 'defer') return 'deferred';
  if (answer.choice === 'both') return 'compatible';
  const losers = contradiction.overrules(answer);
  if (losers.includes(true) && !applied.some(({ proposal }) => proposal.answers === row.id)) return 'open';
  return losers.includes(false) ? 'recorded' : 'resolved';
}
