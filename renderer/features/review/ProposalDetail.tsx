import type { Verdict } from '@shared/decisions';
import type { Proposal, Quote } from '@shared/plan';
import type { Review } from '@shared/review';
import { Check, Clock, type LucideIcon, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { statusOf, takesVerdict } from '../../state/selectors';
import { useCall } from '../../state/useCall';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { DiffStack } from '../../ui/diff/DiffStack';
import { Disclosure } from '../../ui/Disclosure';
import { Path } from '../../ui/Path';
import type { Tone } from '../../ui/tone';
import { Holds } from './Holds';
import { STATUSES } from './statuses';

const QUOTES_AT_FIRST = 2;

const VERDICTS: { verdict: Verdict; label: string; icon: LucideIcon; tone: Tone }[] = [
  { verdict: 'defer', label: 'Defer', icon: Clock, tone: 'neutral' },
  { verdict: 'reject', label: 'Reject', icon: X, tone: 'danger' },
  { verdict: 'approve', label: 'Approve', icon: Check, tone: 'success' },
];

function Quotes({ quotes }: { quotes: Quote[] }): ReactNode {
  return (
    <ul className="evidence">
      {quotes.map((quote, index) => (
        <li key={index}>
          <blockquote>{quote.text}</blockquote>
          <div className="muted">
            <Path {...quote} />
          </div>
        </li>
      ))}
    </ul>
  );
}

function Evidence({ sources }: { sources: Quote[] }): ReactNode {
  if (sources.length === 0) return null;
  const rest = sources.slice(QUOTES_AT_FIRST);
  return (
    <section aria-label="Evidence">
      <h3 className="section-title">Evidence</h3>
      <Quotes quotes={sources.slice(0, QUOTES_AT_FIRST)} />
      {rest.length > 0 && (
        <Disclosure summary={`${rest.length} more`}>
          <Quotes quotes={rest} />
        </Disclosure>
      )}
    </section>
  );
}

function Changes({ review, id }: { review: Review; id: string }): ReactNode {
  // A derived proposal's diff follows the other decisions.
  const { value, error } = useCall('proposalDiff', { root: review.plan.root, id }, review);
  return (
    <section aria-label="Changes">
      <h3 className="section-title">Changes</h3>
      <DiffStack diffs={value} error={error} whenEmpty="With the decisions as they stand, this changes no file." />
    </section>
  );
}

interface ProposalDetailProps {
  review: Review;
  proposal: Proposal;
  onDecide: (verdict: Verdict | null) => void;
}

export function ProposalDetail({ review, proposal, onDecide }: ProposalDetailProps): ReactNode {
  const given = review.decisions.verdicts[proposal.id];
  const status = STATUSES[statusOf(proposal, review)];
  return (
    <section className="proposal-detail" aria-label="Proposal">
      <div className="proposal-toolbar">
        <div className="row grow">
          <Badge tone={status.tone} icon={status.icon}>
            {status.label}
          </Badge>
          {proposal.risk === 'safe' && <Badge>Safe</Badge>}
        </div>
        {takesVerdict(proposal) &&
          VERDICTS.map(({ verdict, label, icon, tone }) => (
            <Button
              key={verdict}
              icon={icon}
              variant={verdict === 'approve' && !given ? 'primary' : 'secondary'}
              data-tone={tone}
              aria-pressed={given === verdict}
              title={given === verdict ? 'Take this decision back' : undefined}
              onClick={() => onDecide(given === verdict ? null : verdict)}
            >
              {label}
            </Button>
          ))}
      </div>
      <div key={proposal.id} className="proposal-body page-scroll">
        <div>
          <h2>{proposal.title}</h2>
          <p className="proposal-reason">{proposal.reason}</p>
        </div>
        <Holds review={review} proposal={proposal} />
        <Evidence sources={proposal.sources} />
        <Changes review={review} id={proposal.id} />
      </div>
    </section>
  );
}
