import { isDeepStrictEqual } from 'node:util';
import type { Params } from '@shared/api';
import type { Decisions } from '@shared/decisions';
import type { PlanOptions } from '@shared/options';
import type { Review } from '@shared/review';
import type { RootState } from '../adapters/state/root-state';
import type { SeenPlan } from '../adapters/state/seen-plan';
import { unique } from '../engine/collections';
import type { Planner } from '../engine/plan/planner';
import { digestOf } from './scan';
import { affectedRows, isAwaited, rowsOf } from './staleness';

export type DecisionChange = Omit<Params<'decide'>, 'root'>;

/** The decisions that wait for Apply. They are kept on disk, with the plan that they were taken on. */
export class DecisionQueue {
  private seen: SeenPlan | undefined;

  constructor(private readonly state: RootState) {}

  /** The queued decisions that bear on this plan. */
  on(planner: Planner): Decisions {
    const queued = this.state.decisions();
    const rowIds = new Set(planner.audit.contradictions.map(({ row }) => row.id));
    const answers = where(queued.answers, (id) => rowIds.has(id));
    const proposals = new Set(planner.forecast({ ...queued, answers }).steps.map(({ proposal }) => proposal.id));
    return { ...queued, answers, verdicts: where(queued.verdicts, (id) => proposals.has(id)) };
  }

  decide(planner: Planner, { verdicts, answers }: DecisionChange): void {
    const queued = this.state.decisions();
    this.state.saveDecisions({
      ...queued,
      verdicts: updated(queued.verdicts, verdicts),
      answers: updated(queued.answers, answers),
    });
    const decided = { ...verdicts, ...answers };
    this.amend(({ stale }) => ({
      rows: rowsOf(planner, this.on(planner)),
      stale: stale.filter((id) => !(id in decided)),
    }));
  }

  /** Carries the queue over to a new plan. A row that a change on disk or a new judge has affected loses its decision. */
  carryTo(planner: Planner, isOnScreen: boolean, isJudgedAnew = false): void {
    const seen = this.lastSeen();
    const queued = this.state.decisions();
    const disk = digestOf(planner.audit.situation.disk);
    const isMidReview = isOnScreen || this.hasDecisions();
    const isDiskChanged = Boolean(seen?.disk) && seen?.disk !== disk && isMidReview;
    const changed =
      seen && (isDiskChanged || isJudgedAnew) ? affectedRows(seen.rows, rowsOf(planner, this.on(planner))) : [];
    const affected = new Set(isDiskChanged ? changed : changed.filter((id) => isAwaited(id, queued)));
    if (affected.size > 0)
      this.keep(
        (id) => !affected.has(id),
        () => true,
      );

    const rows = rowsOf(planner, this.on(planner));
    const lost = Object.entries(seen?.rows ?? {}).flatMap(([id, { title }]) =>
      isAwaited(id, queued) && (affected.has(id) || !(id in rows)) ? title : [],
    );
    this.save({
      disk,
      options: planner.audit.situation.options,
      rows,
      stale: unique([...(isMidReview ? (seen?.stale ?? []) : []), ...(isDiskChanged ? affected : [])]).filter(
        (id) => id in rows,
      ),
      lost: [...(seen?.lost ?? []), ...lost],
    });
  }

  /** Drops every decision but those on these rows. Edits took work, so they can outlast their rows' verdicts. */
  keep(isKept: (id: string) => boolean, isEditKept: (id: string) => boolean = isKept): void {
    const kinds = Object.entries(this.state.decisions()) as [keyof Decisions, Record<string, unknown>][];
    this.state.saveDecisions(
      Object.fromEntries(
        kinds.map(([kind, byId]) => [kind, where(byId, kind === 'edits' ? isEditKept : isKept)]),
      ) as unknown as Decisions,
    );
  }

  /** What Winnow itself wrote turns no row stale. */
  noteOwnWrite(): void {
    this.amend(() => ({ disk: null, stale: [] }));
  }

  acknowledgeLost(): void {
    this.amend(() => ({ lost: [] }));
  }

  staleness(): Pick<Review, 'stale' | 'lost'> {
    const { stale = [], lost = [] } = this.lastSeen() ?? {};
    return { stale, lost };
  }

  /** What an unfinished review was asked to cover. */
  unfinishedOptions(): PlanOptions {
    return (this.hasDecisions() ? this.lastSeen()?.options : undefined) ?? {};
  }

  hasDecisions(): boolean {
    const { verdicts, answers } = this.state.decisions();
    return Object.keys({ ...verdicts, ...answers }).length > 0;
  }

  private lastSeen(): SeenPlan | undefined {
    return (this.seen ??= this.state.seenPlan());
  }

  private amend(change: (seen: SeenPlan) => Partial<SeenPlan>): void {
    const seen = this.lastSeen();
    if (seen) this.save({ ...seen, ...change(seen) });
  }

  private save(seen: SeenPlan): void {
    if (!isDeepStrictEqual(seen, this.seen)) this.state.saveSeenPlan(seen);
    this.seen = seen;
  }
}

function updated<T>(values: Record<string, T>, changes: Record<string, T | null> = {}): Record<string, T> {
  const entries = Object.entries({ ...values, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, T] => entry[1] !== null));
}

function where<T>(values: Record<string, T>, isKept: (id: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(values).filter(([id]) => isKept(id)));
}
