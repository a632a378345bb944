import type { Contradiction } from '@shared/plan';
import type { Review } from '@shared/review';
import { ArrowRight, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { goTo } from '../../state/navigation';
import { useReview } from '../../state/review';
import { openContradictions, waitingProposals } from '../../state/selectors';
import { Button } from '../../ui/Button';
import { Disclosure } from '../../ui/Disclosure';
import { EmptyState } from '../../ui/EmptyState';
import { plural } from '../../ui/format';
import { Page } from '../../ui/Page';
import { DecisionBar } from '../review/DecisionBar';
import { NoPlan } from '../review/NoPlan';
import { ContradictionRow } from './ContradictionRow';
import './contradictions.css';

function Table({ label, rows, review }: { label: string; rows: Contradiction[]; review: Review }): ReactNode {
  return (
    <table className="contradictions" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">Entry A</th>
          <th scope="col">Entry B</th>
          <th scope="col">Nature and recommendation</th>
        </tr>
      </thead>
      {rows.map((row) => (
        <ContradictionRow key={row.id} contradiction={row} review={review} />
      ))}
    </table>
  );
}

export function ContradictionsScreen(): ReactNode {
  const review = useReview((state) => state.review);
  if (!review)
    return (
      <Page title="Contradictions">
        <NoPlan />
      </Page>
    );
  const likely = review.plan.contradictions.filter(({ confidence }) => confidence === 'likely');
  const possible = review.plan.contradictions.filter(({ confidence }) => confidence === 'possible');
  const open = openContradictions(review).length;
  const waiting = waitingProposals(review).length;
  return (
    <Page
      title="Contradictions"
      summary={
        likely.length > 0 &&
        (open > 0
          ? `${open} of ${likely.length} open. Answers are written when you apply.`
          : 'All answered. Answers are written when you apply.')
      }
      actions={
        open === 0 &&
        waiting > 0 && (
          <Button icon={ArrowRight} onClick={() => goTo('review')}>
            Review {plural(waiting, 'proposal')}
          </Button>
        )
      }
    >
      <div className="page-scroll stack">
        {likely.length > 0 ? (
          <Table label="Likely contradictions" rows={likely} review={review} />
        ) : (
          <EmptyState icon={<CircleCheck data-tone="success" />} title="No contradictions to settle">
            Winnow found no entries that clearly disagree.
          </EmptyState>
        )}
        {possible.length > 0 && (
          <Disclosure
            summary={`${plural(possible.length, 'possible contradiction')} · less certain, and holding nothing back`}
          >
            <Table label="Possible contradictions" rows={possible} review={review} />
          </Disclosure>
        )}
      </div>
      {review.plan.contradictions.length > 0 && <DecisionBar review={review} />}
    </Page>
  );
}
