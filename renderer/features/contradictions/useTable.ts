import { keptOf, type SideLetter } from '@shared/decisions';
import { type Contradiction, sidesOf } from '@shared/plan';
import type { Review } from '@shared/review';
import { useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { answerDraftOf, draftAnswer, useDrafts, type WordedChoice } from '../../state/drafts';
import { showContradiction, showSource, useNavigation } from '../../state/navigation';
import { setAnswer } from '../../state/review';
import { nextUnanswered } from './cursor';
import { asNamed, type Row, useNaming } from '../../state/instructions';

export interface TableState {
  likely: Contradiction[];
  possible: Contradiction[];
  isUnfolded: boolean;
  unfold: (open: boolean) => void;
  /** The row that the keys act on. */
  current: string | undefined;
  /** Opens a row's editor for one choice, or closes it. */
  draft: (row: Contradiction, choice: WordedChoice | null) => void;
  advanceFrom: (id: string) => void;
}

export interface RowProps {
  contradiction: Row;
  review: Review;
  table: TableState;
}

/** Keeping such a side opens the editor, since the rules have no wording for it. */
export function needsWording(row: Contradiction, letter: SideLetter): boolean {
  return keptOf(sidesOf(row), letter)?.ifKept[0]?.after === null;
}

/** The table's cursor, and the keys that move it and answer at it. */
export function useTable({ plan, decisions: { answers } }: Review): TableState {
  const ticked = useNaming();
  const all = plan.contradictions.map((each) => asNamed(each, answers, ticked[each.id]));
  const likely = all.filter(({ confidence }) => confidence === 'likely');
  const possible = all.filter(({ confidence }) => confidence === 'possible');
  const wanted = useNavigation((state) => state.contradiction);
  const [isUnfolded, setUnfolded] = useState(() =>
    possible.some(({ id }) => answerDraftOf(useDrafts.getState(), plan.root, id)?.choice),
  );
  const draft: TableState['draft'] = (drafted, choice) => draftAnswer(plan.root, drafted, choice);

  const wantsPossible = possible.some(({ id }) => id === wanted);
  if (wantsPossible && !isUnfolded) setUnfolded(true);
  const rows = isUnfolded ? [...likely, ...possible] : likely;
  const ids = rows.map(({ id }) => id);
  const row = rows.find(({ id }) => id === wanted) ?? likely.find(({ id }) => !answers[id]) ?? rows[0];

  const advanceFrom = (id: string): void => showContradiction(nextUnanswered(ids, id, answers));
  const move = (from: string, by: number): void => showContradiction(ids[ids.indexOf(from) + by] ?? from);
  const answer = (answered: Row, choice: SideLetter | 'both' | 'defer'): void => {
    draft(answered, null);
    void setAnswer(answered.id, { choice, instructions: answered.instructions });
    advanceFrom(answered.id);
  };
  const keep = (kept: Contradiction, choice: SideLetter): void =>
    needsWording(kept, choice) ? draft(kept, choice) : answer(kept, choice);
  useCommands(
    row
      ? {
          next: () => move(row.id, 1),
          previous: () => move(row.id, -1),
          keepA: () => keep(row, 'a'),
          keepB: () => keep(row, 'b'),
          keepBoth: () => answer(row, 'both'),
          defer: () => answer(row, 'defer'),
          edit: () => draft(row, 'own'),
          source: () => showSource(row.a),
        }
      : {},
  );

  const unfold = (open: boolean): void => {
    if (!open && wantsPossible) useNavigation.setState({ contradiction: null });
    setUnfolded(open);
  };
  return { likely, possible, isUnfolded, unfold, current: row?.id, draft, advanceFrom };
}
