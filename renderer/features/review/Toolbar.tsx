import type { Verdict } from '@shared/decisions';
import type { Proposal } from '@shared/plan';
import type { Review } from '@shared/review';
import { Check, Clock, type LucideIcon, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { takesVerdict } from '../../state/selectors';
import { Badge } from '../../ui/Badge';
import { Button, LinkButton } from '../../ui/Button';
import { formatNumber } from '../../ui/format';
import type { Tone } from '../../ui/tone';
import { STATUSES, statusOfAll } from './statuses';
import type { Queue } from './useQueue';

const VERDICTS: { verdict: Verdict; label: string; key: string; icon: LucideIcon; tone: Tone }[] = [
  { verdict: 'defer', label: 'Defer', key: 'S', icon: Clock, tone: 'neutral' },
  { verdict: 'reject', label: 'Reject', key: 'R', icon: X, tone: 'danger' },
  { verdict: 'approve', label: 'Approve', key: 'A', icon: Check, tone: 'success' },
];

function Selection({ queue }: { queue: Queue }): ReactNode {
  return (
    <>
      <strong role="status">{formatNumber(queue.selection.size)} selected</strong>
      <LinkButton onClick={() => queue.select(queue.current?.group.proposals ?? [], true)}>Add group</LinkButton>
      <LinkButton onClick={queue.clearSelection}>Clear</LinkButton>
    </>
  );
}

interface ToolbarProps {
  review: Review;
  queue: Queue;
  /** Those of the row in focus. */
  proposals: Proposal[];
  /** Shown beside the status, unless there is a selection. */
  children?: ReactNode;
}

/** Decides the selection if there is one, and otherwise the row in focus. */
export function Toolbar({ review, queue, proposals, children }: ToolbarProps): ReactNode {
  const selecting = queue.selection.size > 0;
  const targets = selecting ? [...queue.selection] : proposals.filter(takesVerdict);
  const verdicts = new Set(targets.map(({ id }) => review.decisions.verdicts[id]));
  const [given] = verdicts.size === 1 ? verdicts : [];
  const status = STATUSES[statusOfAll(proposals, review)];
  return (
    <div className="proposal-toolbar" data-selecting={selecting}>
      <div className="row grow">
        {selecting ? (
          <Selection queue={queue} />
        ) : (
          <>
            <Badge tone={status.tone} icon={status.icon}>
              {status.label}
            </Badge>
            {children}
          </>
        )}
      </div>
      {targets.length > 0 &&
        VERDICTS.map(({ verdict, label, key, icon, tone }) => (
          <Button
            key={verdict}
            icon={icon}
            variant={verdict === 'approve' && !given ? 'primary' : 'secondary'}
            data-tone={tone}
            aria-pressed={given === verdict}
            aria-keyshortcuts={key}
            title={given === verdict ? 'Take this decision back' : `${label} (${key})`}
            onClick={() => queue.decide(given === verdict ? null : verdict)}
          >
            {label}
          </Button>
        ))}
    </div>
  );
}
