import type { Proposal } from '@shared/plan';
import type { Review } from '@shared/review';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/Badge';
import { ProposalChanges } from '../editing/ProposalChanges';
import { PinButton } from '../remembered/PinButton';
import { StaleMark } from '../remembered/StaleMark';
import { Alternatives } from './Alternatives';
import { Evidence } from './Evidence';
import { Holds } from './Holds';
import { Toolbar } from './Toolbar';
import type { Queue } from './useQueue';

interface ProposalDetailProps {
  review: Review;
  queue: Queue;
  proposal: Proposal;
}

export function ProposalDetail({ review, queue, proposal }: ProposalDetailProps): ReactNode {
  return (
    <section className="proposal-detail" aria-label="Proposal">
      <Toolbar review={review} queue={queue} proposals={[proposal]}>
        {proposal.risk === 'safe' && proposal.sure !== false && <Badge>Safe</Badge>}
      </Toolbar>
      <div key={proposal.id} className="proposal-body page-scroll">
        <div>
          <div className="row">
            <h2 className="grow">{proposal.title}</h2>
            <StaleMark rows={[proposal]} />
            <PinButton id={proposal.id} />
          </div>
          <p className="proposal-reason">{proposal.reason}</p>
          {proposal.foundBy && (
            <p className="small muted">
              Found by the reader{proposal.sure === false && ', which calls it arguable. “Approve all” leaves it out'}.
            </p>
          )}
        </div>
        <Holds review={review} proposal={proposal} />
        <Alternatives review={review} proposal={proposal} />
        <Evidence sources={[...proposal.sources, ...(proposal.evidence ?? [])]} />
        <ProposalChanges review={review} proposal={proposal} />
      </div>
    </section>
  );
}
