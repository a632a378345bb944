import {
  type CycleType,
  type DreamOptions,
  type DreamOutcome,
  type DreamStats,
  NO_STATS,
  type Phase,
  PHASES,
} from '@shared/dream';
import { errorInfo } from '@shared/errors';
import { lazy, unique } from '../collections';
import type { Step } from '../contract/step';
import type { MemoryGraph } from '../graph/types';
import { contradictedIn, type Entry } from '../judgement/types';
import type { Audit, DreamCycle } from '../plan/audit';
import { contextOnDisk } from '../plan/rule-context';
import type { Rule, RuleContext } from '../contract/types';
import { changesBetween } from '../tree/changes';
import { artifactsAmong, artifactsIn, savingArtifacts } from './artifacts';
import { association } from './association';
import { consolidation } from './consolidation';
import { readerInsights } from './insights';
import { pruning } from './pruning';
import { resonance } from './resonance';
import { synthesis } from './synthesis';
import { Threads } from './threads';
import { type Night, type PhaseResult, type Phases, TALLY_GROUP } from './types';
import { saysSomething } from './wording';

const PHASES_OF: Record<CycleType, readonly Phase[]> = {
  full: PHASES,
  sws_only: ['resonance', 'pruning', 'consolidation'],
  rem_only: ['association', 'synthesis'],
  resonance_only: ['resonance'],
  pruning_only: ['pruning'],
  consolidation_only: ['consolidation'],
};

export const ALL_PHASES: Phases = { resonance, pruning, consolidation, association, synthesis };

/** One cycle over an audited root. Its rules take the place of the layout's. */
export class Dream implements DreamCycle {
  readonly rules: Rule[] = [];
  private readonly results: PhaseResult[] = [];
  private readonly failures = new Map<Phase, string>();
  private readonly night: Night;

  /** A phase that fails is recorded, and the others go on. */
  constructor(audit: Audit, graph: MemoryGraph, options: DreamOptions, phases = ALL_PHASES) {
    this.night = nightOf(audit, graph, options);
    for (const phase of PHASES_OF[options.cycleType]) {
      try {
        this.add(phase, phases[phase](this.night));
      } catch (error) {
        this.failures.set(phase, errorInfo(error).message);
      }
    }
    if (options.saveArtifacts) {
      const planned = this.results.flatMap(({ insights = [] }) => insights);
      this.rules.push(savingArtifacts(unique([...this.night.kept.map(({ id }) => id), ...planned])));
    }
    this.rules.push(...(audit.situation.layout.dreaming?.derived ?? []).map(onceFilesChange));
  }

  /** What these proposals come to. Its insights quote no secret. */
  outcome(steps: Step[], totalDurationMs: number): DreamOutcome {
    const { options, graph, context } = this.night;
    const stats: DreamStats = this.results.reduce((all, result) => ({ ...all, ...result.stats }), { ...NO_STATS });
    for (const { group, action, count } of steps.flatMap(({ draft }) => draft.tally ?? [])) {
      if (group === TALLY_GROUP) stats[action as keyof DreamStats] += count;
    }
    const notes = this.results.flatMap((result) => result.notes ?? []);
    if (options.saveArtifacts && !context.layout.dreaming?.artifactFile)
      notes.push('This layout has no place for insights, so they are kept in Winnow’s state only.');
    return {
      cycleType: options.cycleType,
      seed: options.seed,
      stats: { ...stats, totalDurationMs },
      insights: steps.flatMap(({ draft }) => artifactsAmong(draft.remember ?? {})),
      notes: graph.nodes.length ? notes : ['The root holds no memories yet, so there is nothing to dream about.'],
      failures: Array.from(this.failures, ([phase, message]) => ({ phase, message })),
    };
  }

  private add(phase: Phase, result: PhaseResult): void {
    const { failures } = this;
    this.results.push(result);
    this.rules.push({
      name: phase,
      *propose(context) {
        try {
          yield* result.propose?.(context) ?? [];
        } catch (error) {
          failures.set(phase, errorInfo(error).message);
        }
      },
    });
  }
}

function nightOf(audit: Audit, graph: MemoryGraph, options: DreamOptions): Night {
  const context = contextOnDisk(audit);
  const contradicted = new Set(
    contradictedIn(
      audit.contradictions.flatMap(({ row, judged }) => (row.confidence === 'likely' && judged) || []),
    ).map(({ statement }) => statement),
  );
  const isSound = ({ statement }: Entry): boolean =>
    !statement.struck && !contradicted.has(statement) && !context.holdsSecret(statement.raw);
  const quotable = lazy(
    () => new Set(graph.nodes.filter((node) => !node.dormant && saysSomething(node) && node.entries.every(isSound))),
  );
  const kept = artifactsIn(audit.ledger);
  const told = new Set(kept.map(({ text }) => text));
  return {
    ...{ options, graph, context, kept },
    threads: new Threads(graph),
    wasRead: audit.reading.coverage.by !== null || audit.reading.insights.length > 0,
    untold: new Set(readerInsights(audit, graph, isSound).filter(({ text }) => !told.has(text))),
    isQuotable: (node) => quotable().has(node),
  };
}

function onceFilesChange(rule: Rule): Rule {
  const hasChanged = ({ disk, tree }: RuleContext): boolean => changesBetween(disk, tree).length > 0;
  return { ...rule, propose: (context) => (hasChanged(context) ? rule.propose(context) : []) };
}
