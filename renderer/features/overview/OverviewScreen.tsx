import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { desktop } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { useReview } from '../../state/review';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { Page } from '../../ui/Page';
import { Path } from '../../ui/Path';
import { KindsCard } from '../kinds/KindsCard';
import { ModelsBacklog } from '../models/ModelsBacklog';
import { ModelsOffer } from '../models/ModelsOffer';
import { ReadingCard } from '../reading/ReadingCard';
import { WaitingPlanCallout } from '../schedule/WaitingPlan';
import { BudgetCard, StoresCard, UnderstoodCard, WaitingCards } from './cards';
import { FindingsCard } from './FindingsCard';
import { RunPanel } from './RunPanel';
import './overview.css';

export function OverviewScreen(): ReactNode {
  const overview = useWorkspace((state) => state.overview);
  const review = useReview((state) => state.review);
  if (!overview) return null;
  return (
    <Page
      title="Overview"
      summary={<Path path={overview.root} />}
      actions={
        <Button
          variant="ghost"
          icon={FolderOpen}
          onClick={() => void desktop().reveal(overview.root).catch(notifyError)}
        >
          Show folder
        </Button>
      }
    >
      <div className="page-scroll">
        <div className="overview stack">
          <WaitingPlanCallout root={overview.root} />
          <RunPanel overview={overview} />
          <ReadingCard />
          <ModelsBacklog />
          <ModelsOffer />
          <div className="overview-figures">
            <WaitingCards review={review} lastScan={overview.lastScan} />
            <BudgetCard budget={review?.plan.budget ?? overview.budget} index={overview.index} />
          </div>
          <FindingsCard />
          <KindsCard root={overview.root} />
          <div className="overview-details">
            <StoresCard stores={overview.stores} />
            <UnderstoodCard understood={overview.understood} />
          </div>
        </div>
      </div>
    </Page>
  );
}
