import type { Decisions } from '@shared/decisions';
import type { PlanOptions } from '@shared/options';
import type { SeenPlan, SetAside } from '../../adapters/state/seen-plan';
import { where } from '../../engine/collections';

/** A review: the plan that was seen, and what was decided on it. */
interface Standing {
  seen: SeenPlan;
  queued: Decisions;
}

/** The plan that is to be shown. */
interface Next {
  disk: string;
  options: PlanOptions;
  /** Its proposals' ids. */
  offered: ReadonlySet<string>;
}

/** Plans of different scopes leave out each other's rows, although those are as valid as before. */
export function isSameScope(a: PlanOptions, b: PlanOptions): boolean {
  return a.only === b.only && a.dream?.cycleType === b.dream?.cycleType;
}

/**
 * Turns a review to a plan of another scope. Decisions on rows that it leaves out are set aside, and those that were
 * set aside for it come back, each with its row as it was seen. Answers hold in every plan, and so stay.
 */
export function turnedTo({ disk, options, offered }: Next, { seen, queued }: Standing): Standing {
  // A dream's README has the id of maintenance's, and other contents.
  const isShared = (other: PlanOptions, id: string): boolean => !other.dream === !options.dream && offered.has(id);
  const { verdicts, edits = {} } = queued;
  const present = {
    disk: seen.disk,
    options: seen.options,
    rows: where(seen.rows, (id) => id in verdicts || id in edits),
    verdicts,
    edits,
  };
  const all = [...(seen.aside ?? []), present];
  const isDue = (plan: SetAside, id: string): boolean =>
    isSameScope(plan.options, options) || isShared(plan.options, id);
  const due = all.map((plan) => partOf(plan, (id) => isDue(plan, id))).filter(isDecided);
  const aside = all.map((plan) => partOf(plan, (id) => !isDue(plan, id))).filter(isDecided);
  const joined = <T>(pick: (plan: SetAside) => Record<string, T>): Record<string, T> =>
    Object.fromEntries(due.flatMap((plan) => Object.entries(pick(plan))));
  return {
    seen: {
      ...seen,
      // If the root has changed since any of them was seen, their rows are compared.
      disk: due.find((plan) => plan.disk && plan.disk !== disk)?.disk ?? disk,
      options,
      rows: { ...where(seen.rows, (id) => id in queued.answers), ...joined(({ rows }) => rows) },
      aside,
    },
    queued: { ...queued, verdicts: joined((plan) => plan.verdicts), edits: joined((plan) => plan.edits) },
  };
}

function isDecided({ verdicts, edits }: SetAside): boolean {
  return Object.keys({ ...verdicts, ...edits }).length > 0;
}

function partOf({ disk, options, rows, verdicts, edits }: SetAside, isIn: (id: string) => boolean): SetAside {
  return { disk, options, rows: where(rows, isIn), verdicts: where(verdicts, isIn), edits: where(edits, isIn) };
}
