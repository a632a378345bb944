import type { Review } from '@shared/review';
import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { focusRow } from '../../state/navigation';
import { statusOf } from '../../state/selectors';
import { Button, LinkButton } from '../../ui/Button';
import { formatNumber, plural } from '../../ui/format';
import { SourceLink } from '../source/SourceLink';
import type { BundleRow } from '../../state/proposalRows';
import { STATUSES } from './statuses';
import { Toolbar } from './Toolbar';
import type { Queue } from './useQueue';

const MOST_LISTED = 50;

export function BundleDetail({
  review,
  queue,
  bundle,
}: {
  review: Review;
  queue: Queue;
  bundle: BundleRow;
}): ReactNode {
  const { key, title, proposals, open } = bundle;
  const files = new Set(proposals.flatMap((proposal) => proposal.files)).size;
  const unlisted = proposals.length - MOST_LISTED;
  return (
    <section className="proposal-detail" aria-label="Proposal">
      <Toolbar review={review} queue={queue} proposals={proposals} />
      <div key={key} className="proposal-body page-scroll">
        <div>
          <div className="row">
            <h2 className="grow">{title}</h2>
            <Button
              size="small"
              icon={open ? ChevronsDownUp : ChevronsUpDown}
              onClick={() => queue.setOpen(key, !open)}
            >
              {open ? 'Collapse' : 'Expand'}
            </Button>
          </div>
          <p className="proposal-reason">
            {proposals[0]?.sure === false
              ? 'Each of these changes the agent’s instructions, or the reader calls it arguable. Open each to see its diff and approve it. Rejecting or deferring covers all that are waiting.'
              : `Routine changes to ${plural(files, 'file')}. One decision covers all that are waiting. Open any of them to see its diff or to make an exception.`}
          </p>
        </div>
        <ul className="bundle-members">
          {proposals.slice(0, MOST_LISTED).map((proposal) => {
            const { icon: Icon, label, tone } = STATUSES[statusOf(proposal, review)];
            return (
              <li key={proposal.id}>
                <Icon data-tone={tone} role="img" aria-label={label} />
                <div className="grow">
                  <button type="button" onClick={() => focusRow(proposal.id)}>
                    {proposal.title}
                  </button>
                  {proposal.sources[0] && <SourceLink place={proposal.sources[0]} />}
                </div>
              </li>
            );
          })}
        </ul>
        {unlisted > 0 && (
          <LinkButton onClick={() => queue.setOpen(key, true)}>
            Show {formatNumber(unlisted)} more in the list
          </LinkButton>
        )}
      </div>
    </section>
  );
}
