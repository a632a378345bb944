import { lazy, type ReactNode, Suspense } from 'react';
import { useReview } from '../../state/review';
import { Page } from '../../ui/Page';
import { NoPlan } from '../review/NoPlan';

const GraphPage = lazy(() => import('./GraphPage'));

export function GraphScreen(): ReactNode {
  const plan = useReview((state) => state.review?.plan);
  const waiting = <Page title="Graph">{!plan && <NoPlan />}</Page>;
  return plan ? (
    <Suspense fallback={waiting}>
      <GraphPage plan={plan} />
    </Suspense>
  ) : (
    waiting
  );
}
