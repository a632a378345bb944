import type { Review } from '@shared/review';
import { Send, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommands } from '../../commands/handlers';
import { openSheet } from '../../state/navigation';
import { takeBack, useReview } from '../../state/review';
import { showHandOver } from '../../state/runs';
import { canApply } from '../../state/selectors';
import { Button } from '../../ui/Button';
import { plural } from '../../ui/format';
import { BudgetSummary } from '../budget/BudgetGauge';
import { applyLabel, notHandedOver } from './ApplyControls';
import { tally } from './statuses';

/** The decisions so far, and what applying them would do. */
export function DecisionBar({ review }: { review: Review }): ReactNode {
  const deciding = useReview((state) => state.deciding > 0);
  const canTakeBack = useReview((state) => state.taken.length > 0);
  useCommands({
    takeBack: canTakeBack && (() => void takeBack()),
    combinedDiff: (deciding || canApply(review)) && (() => openSheet('preview')),
  });
  const handedOver = new Set(review.outcome.handedOver);
  const handed = handedOver.size;
  const { proposals } = review.plan;
  const others = handed > 0 ? proposals.filter(({ id }) => !handedOver.has(id)) : proposals;
  const outcome = notHandedOver(review);
  const onlyWaits = handed > 0 && !canApply({ ...review, outcome });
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
        {[
          handed > 0 && `${plural(handed, 'change')} ${handed === 1 ? 'waits' : 'wait'} for the agent`,
          tally(others, review),
        ]
          .filter(Boolean)
          .join(' · ')}
      </p>
      {review.outcome.budget && <BudgetSummary budget={review.outcome.budget} />}
      {handed > 0 && (
        <Button icon={Send} aria-haspopup="dialog" disabled={deciding} onClick={() => void showHandOver()}>
          Get the patch again
        </Button>
      )}
      <Button
        variant={onlyWaits ? 'ghost' : 'primary'}
        aria-haspopup="dialog"
        disabled={!canApply(review)}
        onClick={() => openSheet('preview')}
      >
        {onlyWaits ? 'Show the diff' : applyLabel(outcome)}
      </Button>
    </section>
  );
}
