import type { Answer, Decisions, Verdict } from '@shared/decisions';

/** Some decisions, by id. Null takes one back. */
export interface DecisionChange {
  verdicts: Record<string, Verdict | null>;
  answers: Record<string, Answer | null>;
}

export const NO_CHANGE: DecisionChange = { verdicts: {}, answers: {} };

function updated<T>(values: Record<string, T>, changes: Record<string, T | null>): Record<string, T> {
  const entries = Object.entries({ ...values, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, T] => entry[1] !== null));
}

function replaced<T>(values: Record<string, T>, changes: Record<string, T | null>): Record<string, T | null> {
  return Object.fromEntries(Object.keys(changes).map((id) => [id, values[id] ?? null]));
}

export function withChange(decisions: Decisions, { verdicts, answers }: DecisionChange): Decisions {
  return {
    ...decisions,
    verdicts: updated(decisions.verdicts, verdicts),
    answers: updated(decisions.answers, answers),
  };
}

/** What restores `decisions` after `change`. */
export function inverseOf(change: DecisionChange, { verdicts, answers }: Decisions): DecisionChange {
  return { verdicts: replaced(verdicts, change.verdicts), answers: replaced(answers, change.answers) };
}

export function combined(first: DecisionChange, second: DecisionChange): DecisionChange {
  return { verdicts: { ...first.verdicts, ...second.verdicts }, answers: { ...first.answers, ...second.answers } };
}

export function isInEffect(change: DecisionChange, decisions: Decisions): boolean {
  return JSON.stringify(inverseOf(change, decisions)) === JSON.stringify(change);
}
