import type { Decisions } from '@shared/decisions';
import type { SeenPlan } from '../../adapters/state/seen-plan';
import { memoized } from '../../engine/collections';
import type { Planner } from '../../engine/plan/planner';
import type { Pass } from '../../engine/plan/rule-context';

type Rows = SeenPlan['rows'];

const rowsIn = memoized((planner: Planner) =>
  memoized(({ steps }: Pass): Rows => {
    const { contradictions, mask } = planner.audit;
    const rows: Rows = {};
    for (const { id, a, b } of contradictions.map(({ row }) => row))
      rows[id] = { title: mask(`Your answer to “${a.text}” against “${b.text}”`), digest: id };
    for (const { proposal, digest } of steps)
      rows[proposal.id] = { title: mask(proposal.title), digest, ...(proposal.derived && { unstamped: true }) };
    return rows;
  }),
);

/** The same object while the forecast stands, so that an approval has no rows to compare or store. */
export function rowsOf(planner: Planner, decisions: Decisions): Rows {
  return rowsIn(planner)(planner.forecast(decisions));
}

/** The rows that are new, gone or different. The decisions must be those that `before` followed. */
export function affectedRows(before: Rows, planner: Planner, decisions: Decisions): string[] {
  const after = rowsOf(planner, decisions);
  const stamped = new Set(
    planner.forecast(decisions).steps.flatMap((step) => (step.isStamped ? step.proposal.id : [])),
  );
  // A stored digest that includes the clock matches no later one, so the title is all there is to go by.
  const markOf = (id: string): 'title' | 'digest' => (stamped.has(id) && !before[id]?.unstamped ? 'title' : 'digest');
  return Object.keys({ ...before, ...after }).filter((id) => before[id]?.[markOf(id)] !== after[id]?.[markOf(id)]);
}

/** The moves that keep their id and take other lines, as after a Keep, a pin or a new limit. */
export function changedMoves(before: Rows, planner: Planner, decisions: Decisions): string[] {
  const moves = planner.forecast(decisions).steps.filter(({ proposal }) => proposal.kind === 'demote');
  return affectedRows(before, planner, decisions).filter((id) => moves.some(({ proposal }) => proposal.id === id));
}

/** Whether a person would miss this row's decision. */
export function isAwaited(id: string, { verdicts, answers }: Decisions): boolean {
  return verdicts[id] === 'approve' || (answers[id]?.choice ?? 'defer') !== 'defer';
}
