import type { Review } from '@shared/review';
import { CheckCheck, SearchCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommands } from '../../commands/handlers';
import { goTo, useNavigation } from '../../state/navigation';
import { setVerdict, useReview } from '../../state/review';
import { approvableTogether, canApply, openContradictions, waitingProposals } from '../../state/selectors';
import { Button } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { formatNumber, plural } from '../../ui/format';
import { Page } from '../../ui/Page';
import { Stranded } from '../editing/Unsaved';
import { DecisionBar } from './DecisionBar';
import { NoPlan } from './NoPlan';
import { withStatus, withText } from '../../state/proposalRows';
import { Triage } from './Triage';
import './review.css';

function NothingToReview({ review }: { review: Review }): ReactNode {
  const open = openContradictions(review).length;
  return (
    <EmptyState
      icon={<SearchCheck data-tone="neutral" />}
      title="Nothing to review"
      action={
        open > 0 && <Button onClick={() => goTo('contradictions')}>Settle {plural(open, 'contradiction')}</Button>
      }
    >
      The rules found nothing to propose for this root.
    </EmptyState>
  );
}

/** Approves what is waiting among the proposals that the filter shows. */
function ApproveAll({ review }: { review: Review }): ReactNode {
  const filter = useNavigation((state) => state.filter);
  const waiting = withStatus(withText(waitingProposals(review), filter.text), filter.status, review);
  const approvable = approvableTogether(waiting);
  const approve = (): void =>
    void setVerdict(
      approvable.map(({ id }) => id),
      'approve',
    );
  useCommands({ approveAll: approvable.length > 0 && approve });
  return (
    <Button
      icon={CheckCheck}
      disabled={approvable.length === 0}
      title="Approves what is waiting. Rejections, deferrals, changes to instructions and what is arguable stay."
      onClick={approve}
    >
      {filter.text.trim() ? `Approve ${formatNumber(approvable.length)} shown` : 'Approve all'}
    </Button>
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
  const waiting = waitingProposals(review).length;
  const total = review.plan.proposals.length;
  return (
    <Page
      title="Review"
      summary={
        total > 0 && `${plural(total, 'proposal')}, ${waiting > 0 ? `${formatNumber(waiting)} waiting` : 'all decided'}`
      }
      actions={total > 0 && <ApproveAll review={review} />}
    >
      <Stranded plan={review.plan} />
      {total > 0 ? <Triage review={review} /> : <NothingToReview review={review} />}
      {(total > 0 || canApply(review)) && <DecisionBar review={review} />}
    </Page>
  );
}
