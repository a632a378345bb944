import type { Proposal } from '@shared/plan';
import type { Review } from '@shared/review';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { showContradiction, showProposal } from '../../state/navigation';
import { holdersOf } from '../../state/selectors';
import { Button, LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { plural } from '../../ui/format';

/** What stands between a proposal and the disk, with a way to it. */
export function Holds({ review, proposal }: { review: Review; proposal: Proposal }): ReactNode {
  const { blocked, answers, requires } = proposal;
  if (blocked && proposal.alternatives?.some((id) => review.decisions.verdicts[id] === 'approve'))
    return (
      <Callout tone="warning" icon={Lock} title="This must wait">
        {blocked}
      </Callout>
    );
  if (blocked)
    return (
      <Callout tone="danger" title="This cannot be written">
        {blocked}
      </Callout>
    );
  const holders = holdersOf(proposal, review);
  const [firstHolder] = holders;
  const unmet = new Set(requires);
  for (const id of review.outcome.applied) unmet.delete(id);
  const missing = review.plan.proposals.filter(({ id }) => unmet.has(id));
  const why = review.outcome.held.find(({ id }) => id === proposal.id)?.why;
  return (
    <>
      {answers && (
        <Callout tone="info">
          This carries out{' '}
          <LinkButton onClick={() => showContradiction(answers)}>your answer to a contradiction</LinkButton>, so it
          needs no approval.
        </Callout>
      )}
      {firstHolder && (
        <Callout
          tone="warning"
          icon={Lock}
          title={`Waits for your answer to ${plural(holders.length, 'contradiction')}`}
          action={<Button onClick={() => showContradiction(firstHolder.id)}>Settle</Button>}
        >
          You can approve it now. It is written once {holders.length === 1 ? 'that is' : 'they are'} answered or
          deferred.
        </Callout>
      )}
      {missing.length > 0 && (
        <Callout tone="neutral" icon={Lock} title="Written only together with">
          <ul>
            {missing.map(({ id, title }) => (
              <li key={id}>
                <LinkButton onClick={() => showProposal(id)}>{title}</LinkButton>
              </li>
            ))}
          </ul>
        </Callout>
      )}
      {why && !firstHolder && missing.length === 0 && (
        <Callout tone="warning" icon={Lock} title="This must wait">
          {why}
        </Callout>
      )}
    </>
  );
}
