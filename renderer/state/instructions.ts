import type { Answer, Decisions } from '@shared/decisions';
import { type Contradiction, type ContradictionSide, sidesOf } from '@shared/plan';
import { create } from 'zustand';
import { setAnswer } from './review';

/** A row as the table shows it. `instructions` are the files that the person lets an answer correct too. */
export type Row = Contradiction & Pick<Answer, 'instructions'>;

/** By row, whether its box was ticked before any answer. */
export const useNaming = create<Record<string, boolean | undefined>>(() => ({}));

export function asNamed(row: Contradiction, answers: Decisions['answers'], isTicked?: boolean): Row {
  const { withInstructions: named } = row;
  const answer = answers[row.id];
  if (!named || !(answer ? answer.instructions : isTicked)) return row;
  const sideOf = (side: ContradictionSide): ContradictionSide => ({
    ...side,
    editable: side.editable || [side, ...side.copies].some(({ path }) => named.files.includes(path)),
    ifKept: named.ifKept[sidesOf(row).indexOf(side)] ?? [],
  });
  const sides = { a: sideOf(row.a), b: sideOf(row.b), others: row.others.map(sideOf) };
  return { ...row, ...sides, ownLine: named.ownLine, instructions: named.files };
}

/** An answer was given for other lines, so it is taken back. */
export function name({ id }: Row, answer: Answer | undefined, isTicked: boolean): void {
  useNaming.setState({ [id]: isTicked });
  if (answer) void setAnswer(id, null);
}
