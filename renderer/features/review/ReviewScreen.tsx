import type { Verdict } from '@shared/decisions';
import type { Review } from '@shared/review';
import { CheckCheck, CircleCheck } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { goTo, showProposal, useNavigation } from '../../state/navigation';
import { setVerdict, useReview } from '../../state/review';
import { canApply, openContradictions, waitingProposals } from '../../state/selectors';
import { Button } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { plural } from '../../ui/format';
import { Page } from '../../ui/Page';
import { DecisionBar } from './DecisionBar';
import { groupByKind } from './kinds';
import { NoPlan } from './NoPlan';
import { ProposalDetail } from './ProposalDetail';
import { ProposalList } from './ProposalList';
import './review.css';

function NothingToReview({ review }: { review: Review }): ReactNode {
  const open = openContradictions(review).length;
  return (
    <EmptyState
      icon={<CircleCheck data-tone="success" />}
      title="Nothing to review"
      action={
        open > 0 && <Button onClick={() => goTo('contradictions')}>Settle {plural(open, 'contradiction')}</Button>
      }
    >
      No change is proposed for this root.
    </EmptyState>
  );
}

function Queue({ review }: { review: Review }): ReactNode {
  const groups = useMemo(() => groupByKind(review.plan.proposals), [review.plan.proposals]);
  const selectedId = useNavigation((state) => state.proposal);
  const ordered = groups.flatMap(({ proposals }) => proposals);
  const selected = ordered.find(({ id }) => id === selectedId) ?? ordered[0];
  if (!selected) return <NothingToReview review={review} />;

  const position = ordered.indexOf(selected);
  const decide = (verdict: Verdict | null): void => {
    void setVerdict([selected.id], verdict);
    const waiting = new Set(waitingProposals(review));
    const next = [...ordered.slice(position + 1), ...ordered.slice(0, position)].find((other) => waiting.has(other));
    showProposal(verdict && next ? next.id : selected.id);
  };
  const move = (step: number): void => {
    const target = ordered[Math.max(0, Math.min(ordered.length - 1, position + step))];
    if (target) showProposal(target.id);
  };
  return (
    <div className="review">
      <ProposalList review={review} groups={groups} selectedId={selected.id} onMove={move} />
      <ProposalDetail review={review} proposal={selected} onDecide={decide} />
    </div>
  );
}

export function ReviewScreen(): ReactNode {
  const review = useReview((state) => state.review);
  if (!review)
    return (
      <Page title="Review">
        <NoPlan />
      </Page>
    );
  const waiting = waitingProposals(review).map(({ id }) => id);
  const total = review.plan.proposals.length;
  return (
    <Page
      title="Review"
      summary={
        total > 0 && `${plural(total, 'proposal')}, ${waiting.length > 0 ? `${waiting.length} waiting` : 'all decided'}`
      }
      actions={
        total > 0 && (
          <Button
            icon={CheckCheck}
            disabled={waiting.length === 0}
            title="Approves what is waiting. Rejections and deferrals stay."
            onClick={() => void setVerdict(waiting, 'approve')}
          >
            Approve all
          </Button>
        )
      }
    >
      <Queue review={review} />
      {(total > 0 || canApply(review)) && <DecisionBar review={review} />}
    </Page>
  );
}
