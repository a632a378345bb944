import type { Proposal } from '@shared/plan';
import { describeCoverage } from '@shared/reading';
import type { Review } from '@shared/review';
import { CircleCheck, Flag, Inbox, Lock, type LucideIcon, Scale, SearchCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFindings } from '../../state/findings';
import { closeSheet, goTo, openSheet, type Screen } from '../../state/navigation';
import { setVerdict, useReview } from '../../state/review';
import { useRuns } from '../../state/run-status';
import { hasNothingToDo, isSafe, openContradictions, statusOf, waitingProposals } from '../../state/selectors';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { plural } from '../../ui/format';
import { Sheet } from '../../ui/Sheet';
import { BudgetSummary } from '../budget/BudgetGauge';
import { ApplyControls } from '../review/ApplyControls';
import { groupByKind, KINDS } from '../../ui/proposalKinds';
import { CatchUpOffer } from './CatchUpOffer';
import { idleHeadline } from './headline';
import './maintenance.css';

function Remainder({
  icon: Icon,
  title,
  note,
  screen,
  action,
}: {
  icon: LucideIcon;
  title: string;
  note: string;
  screen: Screen;
  action: string;
}): ReactNode {
  return (
    <li>
      <Icon data-tone="neutral" />
      <div className="grow">
        <strong>{title}</strong>
        <p className="small muted">{note}</p>
      </div>
      <Button onClick={() => goTo(screen)}>{action}</Button>
    </li>
  );
}

function Remainders({ review }: { review: Review }): ReactNode {
  const open = openContradictions(review).length;
  const waiting = waitingProposals(review).filter((proposal) => !isSafe(proposal)).length;
  const queued = review.plan.proposals.filter(
    (proposal) => !isSafe(proposal) && statusOf(proposal, review) === 'approved',
  ).length;
  const findings = useFindings((state) => state.open.length);
  if (open + waiting + queued + findings === 0) return null;
  return (
    <ul className="maintenance-list">
      {open > 0 && (
        <Remainder
          icon={Scale}
          title={plural(open, 'open contradiction')}
          note="Changes to those lines wait until you answer or defer."
          screen="contradictions"
          action="Settle contradictions"
        />
      )}
      {waiting > 0 && (
        <Remainder
          icon={Inbox}
          title={`${plural(waiting, 'change')} to judge`}
          note="These are written only if you approve them."
          screen="review"
          action="Review changes"
        />
      )}
      {queued > 0 && (
        <Remainder
          icon={CircleCheck}
          title={`${plural(queued, 'change')} that you approved earlier`}
          note="Written together with the safe changes."
          screen="review"
          action="See approved"
        />
      )}
      {findings > 0 && (
        <Remainder
          icon={Flag}
          title={plural(findings, 'finding')}
          note="Things to know about, whatever you apply."
          screen="findings"
          action="See findings"
        />
      )}
    </ul>
  );
}

function SafeChanges({ review, safe }: { review: Review; safe: Proposal[] }): ReactNode {
  const writing = useRuns((state) => state.writing);
  const isChosen = ({ id }: Proposal): boolean => review.decisions.verdicts[id] === 'approve';
  const chosen = safe.filter(isChosen).length;
  const held = safe.filter((proposal) => statusOf(proposal, review) === 'held').length;
  // Unticking defers: a safe change without a verdict would be ticked again by the next run.
  const choose = (proposals: Proposal[], checked: boolean): void =>
    void setVerdict(
      proposals.filter((proposal) => isChosen(proposal) !== checked).map(({ id }) => id),
      checked ? 'approve' : 'defer',
    );
  return (
    <section className="maintenance-list maintenance-safe" aria-label="Safe changes">
      <header>
        <Checkbox
          checked={chosen === safe.length || (chosen > 0 && 'indeterminate')}
          disabled={writing}
          onChange={(checked) => choose(safe, checked)}
        >
          <strong>Safe changes</strong>
        </Checkbox>
        <span className="small muted">
          {chosen} of {safe.length} selected{held > 0 && `, ${held} held`}
        </span>
      </header>
      <ul>
        {safe.map((proposal) => (
          <li key={proposal.id}>
            <Checkbox
              checked={isChosen(proposal)}
              disabled={writing}
              onChange={(checked) => choose([proposal], checked)}
            >
              <span className="truncate" title={proposal.title}>
                {proposal.title}
              </span>
            </Checkbox>
            {statusOf(proposal, review) === 'held' ? (
              <Badge tone="warning" icon={Lock}>
                Held
              </Badge>
            ) : (
              <span className="small muted">{KINDS[proposal.kind].label}</span>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function IdleSheet({ review }: { review: Review }): ReactNode {
  const findings = useFindings(({ open }) => open.length);
  const only = useReview((state) => state.options.only);
  return (
    <Sheet
      title={idleHeadline(findings, only)}
      icon={<SearchCheck data-tone="neutral" />}
      description={`No change is proposed. ${review.plan.reading?.by ? describeCoverage(review.plan.reading) : 'The rules cannot see what takes understanding, such as a conflict in other words.'}`}
      onClose={closeSheet}
      footer={
        <Button variant="primary" onClick={closeSheet}>
          Done
        </Button>
      }
    >
      <Remainders review={review} />
      <CatchUpOffer onTaken={closeSheet} />
      {review.plan.budget && <BudgetSummary budget={review.plan.budget} />}
    </Sheet>
  );
}

/** Where "Run weekly maintenance" ends: what can be written at once, and what needs a person. */
export function MaintenanceSheet({ review }: { review: Review }): ReactNode {
  const writing = useRuns((state) => state.writing);
  if (hasNothingToDo(review)) return <IdleSheet review={review} />;
  const safe = groupByKind(review.plan.proposals.filter(isSafe)).flatMap(({ proposals }) => proposals);
  const { budget, applied } = review.outcome;
  return (
    <Sheet
      title="Weekly maintenance"
      description="Nothing has been written yet, and a run can always be undone."
      locked={writing}
      onClose={closeSheet}
      footer={
        <ApplyControls review={review}>
          <Button disabled={applied.length === 0 || writing} onClick={() => openSheet('preview')}>
            See the diff
          </Button>
        </ApplyControls>
      }
    >
      {safe.length > 0 && <SafeChanges review={review} safe={safe} />}
      <Remainders review={review} />
      <CatchUpOffer onTaken={closeSheet} />
      {budget && <BudgetSummary budget={budget} />}
    </Sheet>
  );
}
