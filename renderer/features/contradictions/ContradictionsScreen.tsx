import type { Contradiction } from '@shared/plan';
import type { Review } from '@shared/review';
import { NOTHING_FOUND } from '@shared/wording';
import { ArrowRight, SearchCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { goTo } from '../../state/navigation';
import { useReview } from '../../state/review';
import { openContradictions, waitingProposals } from '../../state/selectors';
import { Button } from '../../ui/Button';
import { Disclosure } from '../../ui/Disclosure';
import { EmptyState } from '../../ui/EmptyState';
import { plural } from '../../ui/format';
import { Page } from '../../ui/Page';
import { Stranded } from '../editing/Unsaved';
import { DecisionBar } from '../review/DecisionBar';
import { NoPlan } from '../review/NoPlan';
import { ContradictionRow } from './ContradictionRow';
import { type TableState, useTable } from './useTable';
import './contradictions.css';

interface TableProps {
  review: Review;
  table: TableState;
}

function Table({ label, rows, ...shared }: TableProps & { label: string; rows: Contradiction[] }): ReactNode {
  return (
    <table className="contradictions" aria-label={label} data-confidence={rows[0]?.confidence}>
      <thead>
        <tr>
          <th scope="col">Entry A</th>
          <th scope="col">Entry B</th>
          <th scope="col">Nature and recommendation</th>
        </tr>
      </thead>
      {rows.map((row) => (
        <ContradictionRow key={row.id} contradiction={row} {...shared} />
      ))}
    </table>
  );
}

function Possible({ review, table }: TableProps): ReactNode {
  const { possible, isUnfolded, unfold } = table;
  return (
    <Disclosure
      summary={`${plural(possible.length, 'possible contradiction')} · less certain, and need no answer`}
      open={isUnfolded}
      onOpenChange={unfold}
    >
      {isUnfolded && <Table label="Possible contradictions" rows={possible} review={review} table={table} />}
    </Disclosure>
  );
}

function Contradictions({ review }: { review: Review }): ReactNode {
  const table = useTable(review);
  const { likely, possible } = table;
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
        open > 0 ? (
          <span className="small muted">J, K move · 1, 2, 3, E, S answer</span>
        ) : (
          waiting > 0 && (
            <Button icon={ArrowRight} onClick={() => goTo('review')}>
              Review {plural(waiting, 'proposal')}
            </Button>
          )
        )
      }
    >
      <Stranded plan={review.plan} />
      <div className="page-scroll stack">
        {likely.length > 0 ? (
          <Table label="Likely contradictions" rows={likely} review={review} table={table} />
        ) : (
          <EmptyState icon={<SearchCheck data-tone="neutral" />} title={NOTHING_FOUND}>
            They find a fact that is given two values in much the same words. A conflict that takes understanding to see
            may still be there.
          </EmptyState>
        )}
        {possible.length > 0 && <Possible review={review} table={table} />}
      </div>
      {review.plan.contradictions.length > 0 && <DecisionBar review={review} />}
    </Page>
  );
}

export function ContradictionsScreen(): ReactNode {
  const review = useReview((state) => state.review);
  if (review) return <Contradictions review={review} />;
  return (
    <Page title="Contradictions">
      <NoPlan />
    </Page>
  );
}
