import type { Proposal } from '@shared/plan';
import type { Review } from '@shared/review';
import type { ReactNode } from 'react';
import { showProposal } from '../../state/navigation';
import { LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';

export function Alternatives({ review, proposal }: { review: Review; proposal: Proposal }): ReactNode {
  const others = review.plan.proposals.filter(({ id }) => proposal.alternatives?.includes(id));
  if (others.length === 0) return null;
  return (
    <Callout tone="neutral" title="These change the same lines, so approving one holds the other">
      <ul>
        {others.map(({ id, title }) => (
          <li key={id}>
            <LinkButton onClick={() => showProposal(id)}>{title}</LinkButton>
          </li>
        ))}
      </ul>
    </Callout>
  );
}
