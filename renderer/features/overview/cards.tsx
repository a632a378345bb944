import type { Budget } from '@shared/budget';
import type { LastScan } from '@shared/last-scan';
import type { Review, StoreSummary, Understanding } from '@shared/review';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { goTo, type Screen } from '../../state/navigation';
import { isSafe, openContradictions, waitingProposals } from '../../state/selectors';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/Card';
import { capitalize, formatBytes, formatMoment, formatNumber } from '../../ui/format';
import { BudgetGauge } from '../budget/BudgetGauge';

function Figure({
  title,
  screen,
  count,
  note,
}: {
  title: string;
  screen: Screen;
  count?: number;
  note: string;
}): ReactNode {
  return (
    <button type="button" className="card overview-figure" onClick={() => goTo(screen)}>
      <span className="row">
        <span className="section-title grow">{title}</span>
        <ChevronRight data-tone="neutral" />
      </span>
      <strong>{count === undefined ? '–' : formatNumber(count)}</strong>
      <span className="small muted">{note}</span>
    </button>
  );
}

function proposalNote(review: Review): string {
  const waiting = waitingProposals(review);
  if (waiting.length > 0) return `${waiting.filter(isSafe).length} of them safe`;
  return review.plan.proposals.length > 0 ? 'All decided, not yet applied' : 'Nothing is due';
}

function contradictionNote(review: Review): string {
  if (openContradictions(review).length > 0) return 'Only you can settle them';
  return Object.keys(review.decisions.answers).length > 0 ? 'Answered, not yet applied' : 'The rules found none';
}

/** Until there is a plan, they show what the last one left. */
export function WaitingCards({ review, lastScan }: { review: Review | null; lastScan: LastScan | null }): ReactNode {
  const unknown = lastScan ? `As of ${formatMoment(lastScan.at)}` : 'Not checked yet';
  return (
    <>
      <Figure
        title="Open contradictions"
        screen="contradictions"
        count={review ? openContradictions(review).length : lastScan?.contradictions}
        note={review ? contradictionNote(review) : unknown}
      />
      <Figure
        title="Waiting proposals"
        screen="review"
        count={review ? waitingProposals(review).length : lastScan?.proposals}
        note={review ? proposalNote(review) : unknown}
      />
    </>
  );
}

export function BudgetCard({ budget, index }: { budget: Budget | null; index?: string }): ReactNode {
  if (!budget)
    return (
      <Card title="Index budget">
        <p className="muted">
          {index ? `No limit to the size of ${index} is known.` : 'This agent’s memory has no index.'}
        </p>
      </Card>
    );
  return (
    <Card
      title={`${index ?? 'Index'} budget`}
      aside={
        <Button variant="ghost" size="small" title="Open Budget" onClick={() => goTo('budget')}>
          Limit {formatNumber(budget.limit)} {budget.unit}
          <ChevronRight />
        </Button>
      }
    >
      <BudgetGauge budget={budget} afterLabel={budget.after === budget.before ? undefined : 'Proposed'} />
    </Card>
  );
}

export function StoresCard({ stores }: { stores: StoreSummary[] }): ReactNode {
  return (
    <Card title="Stores">
      <table className="overview-stores">
        <thead>
          <tr>
            <th scope="col">Name</th>
            <th scope="col">Files</th>
            <th scope="col">Size</th>
          </tr>
        </thead>
        <tbody>
          {stores.map(({ name, files, bytes }) => (
            <tr key={name}>
              <th scope="row">{capitalize(name)}</th>
              <td>{formatNumber(files)}</td>
              <td>{formatBytes(bytes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

export function UnderstoodCard({ understood }: { understood: Understanding[] }): ReactNode {
  if (understood.length === 0) return null;
  return (
    <Card title="Understood from the identity files">
      <dl className="overview-understood">
        {understood.map(({ label, items }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {items.length === 0 ? (
                <span className="muted">Nothing stated</span>
              ) : (
                <ul>
                  {items.map((item, index) => (
                    <li key={index}>{capitalize(item)}</li>
                  ))}
                </ul>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
