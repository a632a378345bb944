import type { Proposal } from '@shared/plan';
import type { Review } from '@shared/review';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/Badge';
import { DiffStack } from '../../ui/diff/DiffStack';
import { PinButton } from '../remembered/PinButton';
import { StaleMark } from '../remembered/StaleMark';
import { Evidence } from './Evidence';
import { Holds } from './Holds';
import { Toolbar } from './Toolbar';
import { useProposalDiff } from './useProposalDiff';
import type { Queue } from './useQueue';

function Changes({ review, proposal }: { review: Review; proposal: Proposal }): ReactNode {
  const { value, error } = useProposalDiff(review, proposal.id);
  return (
    <section aria-label="Changes">
      <h3 className="section-title">Changes</h3>
      <DiffStack diffs={value} error={error} whenEmpty="With the decisions as they stand, this changes no file." />
    </section>
  );
}

interface ProposalDetailProps {
  review: Review;
  queue: Queue;
  proposal: Proposal;
}

export function ProposalDetail({ review, queue, proposal }: ProposalDetailProps): ReactNode {
  return (
    <section className="proposal-detail" aria-label="Proposal">
      <Toolbar review={review} queue={queue} proposals={[proposal]}>
        {proposal.risk === 'safe' && <Badge>Safe</Badge>}
      </Toolbar>
      <div key={proposal.id} className="proposal-body page-scroll">
        <div>
          <div className="row">
            <h2 className="grow">{proposal.title}</h2>
            <StaleMark rows={[proposal]} />
            <PinButton id={proposal.id} />
          </div>
          <p className="proposal-reason">{proposal.reason}</p>
        </div>
        <Holds review={review} proposal={proposal} />
        <Evidence sources={proposal.sources} />
        <Changes review={review} proposal={proposal} />
      </div>
    </section>
  );
}
