import { isDeepStrictEqual } from 'node:util';
import type { Params } from '@shared/api';
import type { HandChange } from '@shared/by-hand';
import type { Decisions, FileEdit } from '@shared/decisions';
import { WinnowError } from '@shared/errors';
import type { PlanOptions } from '@shared/options';
import type { Review } from '@shared/review';
import type { RootState } from '../../adapters/state/root-state';
import type { SeenPlan, SetAside } from '../../adapters/state/seen-plan';
import { addTo, unique, where } from '../../engine/collections';
import type { Planner } from '../../engine/plan/planner';
import { digestOf } from '../scan/scan';
import { isSameScope, turnedTo } from './set-aside';
import { affectedRows, changedMoves, isAwaited, rowsOf } from './staleness';

export type DecisionChange = Omit<Params<'decide'>, 'root'>;

/** The decisions that wait for Apply. They are kept on disk, with the plan that they were taken on. */
export class DecisionQueue {
  private seen: SeenPlan | undefined;
  /** What each proposal's edit was before each change of it, oldest first. */
  private readonly earlierEdits = new Map<string, FileEdit[][]>();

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
      // To reject a change of one's own is to take it back.
      ...(queued.byHand && { byHand: where(queued.byHand, (id) => verdicts?.[id] !== 'reject') }),
      verdicts: updated(queued.verdicts, verdicts),
      answers: updated(queued.answers, answers),
    });
    const decided = { ...verdicts, ...answers };
    this.amend(({ stale }) => ({
      rows: rowsOf(planner, this.on(planner)),
      stale: stale.filter((id) => !(id in decided)),
    }));
  }

  addByHand(id: string, change: HandChange): void {
    const queued = this.state.decisions();
    this.state.saveDecisions({ ...queued, byHand: { ...queued.byHand, [id]: change } });
  }

  /** No files drop the edit. */
  edit(id: string, files: FileEdit[]): void {
    const earlier = this.state.decisions().edits?.[id] ?? [];
    this.saveEdit(id, files);
    addTo(this.earlierEdits, id, earlier);
  }

  takeEditBack(id: string): void {
    const earlier = this.earlierEdits.get(id)?.pop();
    if (!earlier) throw new WinnowError('usage', 'That edit can no longer be taken back. Reset drops it.');
    this.saveEdit(id, earlier);
  }

  /** Carries the queue over to a new plan. A row that a change on disk or a new judge has affected loses its decision. */
  carryTo(planner: Planner, isOnScreen: boolean, isJudgedAnew = false): void {
    const disk = digestOf(planner.audit.situation.disk);
    const isTurned = this.turnTo(planner, disk);
    const seen = this.lastSeen();
    const queued = this.state.decisions();
    const isMidReview = isOnScreen || this.hasDecisions();
    const isDiskChanged = Boolean(seen?.disk) && seen?.disk !== disk && isMidReview;
    const changed = seen && (isDiskChanged || isJudgedAnew) ? affectedRows(seen.rows, planner, this.on(planner)) : [];
    if (seen?.disk === disk) changed.push(...changedMoves(seen.rows, planner, this.on(planner)));
    // A row is not changed for being new to a plan of another scope.
    const known = isTurned ? changed.filter((id) => seen?.rows[id]) : changed;
    const affected = new Set(isDiskChanged ? known : known.filter((id) => isAwaited(id, queued)));
    if (affected.size > 0)
      this.keep(
        (id) => !affected.has(id),
        () => true,
      );

    const rows = rowsOf(planner, this.on(planner));
    const lost = Object.entries(seen?.rows ?? {}).flatMap(([id, { title }]) => {
      if (isAwaited(id, queued) && (affected.has(id) || !(id in rows))) return title;
      return queued.edits?.[id] && !(id in rows) ? `Your edit of “${title}”` : [];
    });
    this.save({
      disk,
      options: planner.audit.situation.options,
      rows,
      stale: unique([...(isMidReview ? (seen?.stale ?? []) : []), ...(isDiskChanged ? affected : [])]).filter(
        (id) => id in rows,
      ),
      lost: [...(seen?.lost ?? []), ...lost],
      aside: seen?.aside,
    });
  }

  /** Drops every decision but those on these rows. Edits and changes by hand took work, so they can outlast their rows' verdicts. */
  keep(isKept: (id: string) => boolean, isEditKept: (id: string) => boolean = isKept): void {
    const kinds = Object.entries(this.state.decisions()) as [keyof Decisions, Record<string, unknown>][];
    this.state.saveDecisions(
      Object.fromEntries(
        kinds.map(([kind, byId]) => [kind, where(byId, kind === 'edits' || kind === 'byHand' ? isEditKept : isKept)]),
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

  /** What an unfinished review was asked to cover. Once a dream or a single stage is done, the one it interrupted. */
  unfinishedOptions(): PlanOptions {
    const seen = this.lastSeen();
    const interrupted = Object.keys(this.state.decisions().verdicts).length ? undefined : this.interrupted();
    return interrupted?.options ?? (this.hasDecisions() ? seen?.options : undefined) ?? {};
  }

  /** The maintenance whose decisions were last set aside. */
  interrupted(): SetAside | undefined {
    return this.lastSeen()?.aside?.findLast(({ options }) => !options.dream);
  }

  hasDecisions(): boolean {
    const { verdicts, answers } = this.state.decisions();
    return Object.keys({ ...verdicts, ...answers }).length > 0;
  }

  /** Whether any decision waits, for this plan or another. */
  hasAnyDecisions(): boolean {
    return this.hasDecisions() || Boolean(this.lastSeen()?.aside?.length);
  }

  /** False when the plan has the scope of the last one. */
  private turnTo(planner: Planner, disk: string): boolean {
    const seen = this.lastSeen();
    const { options } = planner.audit.situation;
    if (!seen || isSameScope(seen.options, options)) return false;
    const queued = this.state.decisions();
    const offered = new Set(planner.forecast(queued).steps.map(({ proposal }) => proposal.id));
    const turned = turnedTo({ disk, options, offered }, { seen, queued });
    this.save(turned.seen);
    this.state.saveDecisions(turned.queued);
    return true;
  }

  private saveEdit(id: string, files: FileEdit[]): void {
    const queued = this.state.decisions();
    this.state.saveDecisions({ ...queued, edits: updated(queued.edits ?? {}, { [id]: files.length ? files : null }) });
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
