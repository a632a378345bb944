import type { Review } from '@shared/review';
import { Gauge, OctagonAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { scan, useReview } from '../../state/review';
import { useCall } from '../../state/useCall';
import { Button } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { Page } from '../../ui/Page';
import { Spinner } from '../../ui/Spinner';
import { FileBudget } from './FileBudget';
import { NoIndex } from './NoIndex';
import './budget-screen.css';

function Unmeasured({ problem }: { problem?: string }): ReactNode {
  const scanning = useReview((state) => state.progress !== null);
  return (
    <Page title="Budget">
      {scanning ? (
        <EmptyState icon={<Spinner />} title="Measuring what the agent loads" />
      ) : (
        <EmptyState
          icon={problem ? <OctagonAlert data-tone="danger" /> : <Gauge />}
          title="The budget was not measured"
          action={<Button onClick={() => void scan()}>Scan again</Button>}
        >
          {problem ?? 'Scan this agent to see what it loads.'}
        </EmptyState>
      )}
    </Page>
  );
}

function Measured({ review }: { review: Review }): ReactNode {
  const { value: view, error } = useCall('budgetView', { root: review.plan.root }, review);
  const [path, setPath] = useState<string>();
  if (error) return <Unmeasured problem={error} />;
  if (!view) return <Page title="Budget">{null}</Page>;
  const { start = [] } = review.plan;
  const file = view.files.find((each) => each.path === path) ?? view.files[0];
  if (!file)
    return (
      <Page title="Budget">
        <NoIndex why={view.withoutIndex} imports={view.imports} start={start} />
      </Page>
    );
  const switcher = view.files.length > 1 && (
    <div className="row" role="group" aria-label="Loaded files">
      {view.files.map((each) => (
        <Button
          key={each.path}
          size="small"
          variant={each === file ? 'secondary' : 'ghost'}
          aria-pressed={each === file}
          onClick={() => setPath(each.path)}
        >
          {each.path}
          {each.lines.some(({ cut }) => cut) && ' (over)'}
        </Button>
      ))}
    </div>
  );
  return (
    <Page title="Budget" summary={`${file.path} as the agent loads it`} actions={switcher}>
      <FileBudget key={file.path} file={file} proposals={review.plan.proposals} start={start} />
    </Page>
  );
}

export function BudgetScreen(): ReactNode {
  const review = useReview((state) => state.review);
  const problem = useReview((state) => state.scanError?.message);
  return review ? <Measured review={review} /> : <Unmeasured problem={problem} />;
}
