import type { Decisions } from '@shared/decisions';
import type { SeenPlan } from '../adapters/state/seen-plan';
import type { Planner } from '../engine/plan/planner';

type Rows = SeenPlan['rows'];

export function rowsOf(planner: Planner, decisions: Decisions): Rows {
  const { contradictions, mask } = planner.audit;
  const rows: Rows = {};
  for (const { id, a, b } of contradictions.map(({ row }) => row))
    rows[id] = { title: mask(`Your answer to “${a.text}” against “${b.text}”`), digest: id };
  for (const { proposal, digest } of planner.forecast(decisions).steps)
    rows[proposal.id] = { title: mask(proposal.title), digest };
  return rows;
}

/** The rows that are new, gone or different. Both plans must follow the same decisions. */
export function affectedRows(before: Rows, after: Rows): string[] {
  return Object.keys({ ...before, ...after }).filter((id) => before[id]?.digest !== after[id]?.digest);
}

/** Whether a person would miss this row's decision. */
export function isAwaited(id: string, { verdicts, answers }: Decisions): boolean {
  return verdicts[id] === 'approve' || (answers[id]?.choice ?? 'defer') !== 'defer';
}
