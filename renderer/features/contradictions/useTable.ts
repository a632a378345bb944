import { keptOf, type SideLetter } from '@shared/decisions';
import { type Contradiction, sidesOf } from '@shared/plan';
import type { Review } from '@shared/review';
import { useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { showContradiction, showSource, useNavigation } from '../../state/navigation';
import { setAnswer } from '../../state/review';
import { nextUnanswered } from './cursor';

/** An answer whose wording is being written. */
export interface Draft {
  id: string;
  choice: SideLetter | 'own';
}

export interface TableState {
  likely: Contradiction[];
  possible: Contradiction[];
  isUnfolded: boolean;
  unfold: (open: boolean) => void;
  /** The row that the keys act on. */
  current: string | undefined;
  drafting: Draft | null;
  draft: (draft: Draft | null) => void;
  advanceFrom: (id: string) => void;
}

export interface RowProps {
  contradiction: Contradiction;
  review: Review;
  table: TableState;
}

/** Keeping such a side opens the editor, since the rules have no wording for it. */
export function needsWording(row: Contradiction, letter: SideLetter): boolean {
  return keptOf(sidesOf(row), letter)?.ifKept[0]?.after === null;
}

/** The table's cursor, and the keys that move it and answer at it. */
export function useTable({ plan, decisions: { answers } }: Review): TableState {
  const likely = plan.contradictions.filter(({ confidence }) => confidence === 'likely');
  const possible = plan.contradictions.filter(({ confidence }) => confidence === 'possible');
  const wanted = useNavigation((state) => state.contradiction);
  const [isUnfolded, setUnfolded] = useState(false);
  const [drafting, draft] = useState<Draft | null>(null);

  const wantsPossible = possible.some(({ id }) => id === wanted);
  if (wantsPossible && !isUnfolded) setUnfolded(true);
  const rows = isUnfolded ? [...likely, ...possible] : likely;
  const ids = rows.map(({ id }) => id);
  const row = rows.find(({ id }) => id === wanted) ?? likely.find(({ id }) => !answers[id]) ?? rows[0];

  const advanceFrom = (id: string): void => showContradiction(nextUnanswered(ids, id, answers));
  const move = (from: string, by: number): void => showContradiction(ids[ids.indexOf(from) + by] ?? from);
  const answer = (id: string, choice: SideLetter | 'both' | 'defer'): void => {
    draft(null);
    void setAnswer(id, { choice });
    advanceFrom(id);
  };
  const keep = (kept: Contradiction, choice: SideLetter): void =>
    needsWording(kept, choice) ? draft({ id: kept.id, choice }) : answer(kept.id, choice);
  useCommands(
    row
      ? {
          next: () => move(row.id, 1),
          previous: () => move(row.id, -1),
          keepA: () => keep(row, 'a'),
          keepB: () => keep(row, 'b'),
          keepBoth: () => answer(row.id, 'both'),
          defer: () => answer(row.id, 'defer'),
          edit: () => draft({ id: row.id, choice: 'own' }),
          source: () => showSource(row.a),
        }
      : {},
  );

  const unfold = (open: boolean): void => {
    if (!open && wantsPossible) useNavigation.setState({ contradiction: null });
    setUnfolded(open);
  };
  return { likely, possible, isUnfolded, unfold, current: row?.id, drafting, draft, advanceFrom };
}
