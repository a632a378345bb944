import type { Review } from '@shared/review';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommands } from '../../commands/handlers';
import { openSheet } from '../../state/navigation';
import { takeBack, useReview } from '../../state/review';
import { canApply } from '../../state/selectors';
import { Button } from '../../ui/Button';
import { BudgetSummary } from '../budget/BudgetGauge';
import { applyLabel } from './ApplyControls';
import { tally } from './statuses';

/** The decisions so far, and what applying them would do. */
export function DecisionBar({ review }: { review: Review }): ReactNode {
  const deciding = useReview((state) => state.deciding > 0);
  const canTakeBack = useReview((state) => state.taken.length > 0);
  useCommands({
    takeBack: canTakeBack && (() => void takeBack()),
    combinedDiff: (deciding || canApply(review)) && (() => openSheet('preview')),
  });
  return (
    <section className="decision-bar" aria-label="Decisions" aria-busy={deciding}>
      <Button
        variant="ghost"
        size="small"
        icon={Undo2}
        aria-label="Take the last decision back"
        title="Take the last decision back (U)"
        disabled={!canTakeBack}
        onClick={() => void takeBack()}
      />
      <p className="grow small muted" role="status">
        {tally(review.plan.proposals, review)}
      </p>
      {review.outcome.budget && <BudgetSummary budget={review.outcome.budget} />}
      <Button
        variant="primary"
        aria-haspopup="dialog"
        disabled={!canApply(review)}
        onClick={() => openSheet('preview')}
      >
        {applyLabel(review.outcome)}
      </Button>
    </section>
  );
}
