import type { Review } from '@shared/review';
import type { ReactNode } from 'react';
import { openSheet } from '../../state/navigation';
import { useReview } from '../../state/review';
import { canApply, type ProposalStatus, statusOf } from '../../state/selectors';
import { Button } from '../../ui/Button';
import { BudgetSummary } from '../budget/BudgetGauge';
import { applyLabel } from './ApplyControls';

const TALLIED: ProposalStatus[] = ['approved', 'held', 'rejected', 'deferred', 'waiting'];

function tally(review: Review): string {
  const statuses = review.plan.proposals.map((proposal) => statusOf(proposal, review));
  return TALLIED.flatMap((status) => {
    const count = statuses.filter((other) => other === status).length;
    return count > 0 ? `${count} ${status}` : [];
  }).join(' · ');
}

/** The decisions so far, and what applying them would do. */
export function DecisionBar({ review }: { review: Review }): ReactNode {
  const deciding = useReview((state) => state.deciding > 0);
  return (
    <section className="decision-bar" aria-label="Decisions" aria-busy={deciding}>
      <p className="grow small muted" role="status">
        {tally(review)}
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
