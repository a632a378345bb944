import type { Answer } from '@shared/decisions';
import type { Contradiction } from '@shared/plan';
import type { Review } from '@shared/review';
import { useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { showContradiction, showSource, useNavigation } from '../../state/navigation';
import { setAnswer } from '../../state/review';
import { nextUnanswered } from './cursor';

/** A root can have hundreds of possible rows, so they are drawn a page at a time. */
export const PAGE = 20;

export interface TableState {
  likely: Contradiction[];
  possible: Contradiction[];
  /** How many possible rows are drawn; none while they are folded away. */
  unfolded: number;
  unfold: (count: number) => void;
  /** The row that the keys act on. */
  current: string | undefined;
  /** The row whose own wording is being written. */
  drafting: string | null;
  draft: (id: string | null) => void;
  advanceFrom: (id: string) => void;
}

/** The table's cursor, and the keys that move it and answer at it. */
export function useTable({ plan, decisions: { answers } }: Review): TableState {
  const likely = plan.contradictions.filter(({ confidence }) => confidence === 'likely');
  const possible = plan.contradictions.filter(({ confidence }) => confidence === 'possible');
  const wanted = useNavigation((state) => state.contradiction);
  const [asked, setAsked] = useState(0);
  const [drafting, draft] = useState<string | null>(null);

  const needed = Math.ceil((possible.findIndex(({ id }) => id === wanted) + 1) / PAGE) * PAGE;
  if (needed > asked) setAsked(needed);
  const rows = asked > 0 ? [...likely, ...possible] : likely;
  const ids = rows.map(({ id }) => id);
  const row = rows.find(({ id }) => id === wanted) ?? likely.find(({ id }) => !answers[id]) ?? rows[0];

  const advanceFrom = (id: string): void => showContradiction(nextUnanswered(ids, id, answers));
  const move = (from: string, by: number): void => showContradiction(ids[ids.indexOf(from) + by] ?? from);
  const answer = (id: string, choice: Exclude<Answer['choice'], 'own'>): void => {
    draft(null);
    void setAnswer(id, { choice });
    advanceFrom(id);
  };
  useCommands(
    row
      ? {
          next: () => move(row.id, 1),
          previous: () => move(row.id, -1),
          keepA: () => answer(row.id, 'a'),
          keepB: () => answer(row.id, 'b'),
          keepBoth: () => answer(row.id, 'both'),
          defer: () => answer(row.id, 'defer'),
          edit: () => draft(row.id),
          source: () => showSource(row.a),
        }
      : {},
  );

  const unfold = (count: number): void => {
    if (count < needed) useNavigation.setState({ contradiction: null });
    setAsked(count);
  };
  return { likely, possible, unfolded: asked, unfold, current: row?.id, drafting, draft, advanceFrom };
}
