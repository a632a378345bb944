import type { Stage } from '@shared/plan';
import type { Review, RootOverview } from '@shared/review';
import { SearchCheck, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCommands } from '../../commands/handlers';
import { useFindings } from '../../state/findings';
import { cancelScan, type ScanOptions, useReview } from '../../state/review';
import { runMaintenance } from '../../state/runs';
import { hasNothingToDo } from '../../state/selectors';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { CatchUpOffer, useOlderJournals } from './CatchUpOffer';
import { idleHeadline } from './headline';
import { RunDates } from './RunDates';
import { RunOptions } from './RunOptions';
import { ScanSteps } from './ScanSteps';

function Headline({ review, only }: { review: Review | null; only?: Stage }): ReactNode {
  const findings = useFindings(({ open }) => open.length);
  if (!review) return <h2>Weekly maintenance</h2>;
  if (!hasNothingToDo(review)) return <h2>There is tidying to do</h2>;
  return (
    <h2 className="row">
      <SearchCheck data-tone="neutral" />
      {idleHeadline(findings, only)}
    </h2>
  );
}

export function RunPanel({ overview }: { overview: RootOverview }): ReactNode {
  const { review, progress, scanError, options: scanned } = useReview();
  const [chosen, setOptions] = useState<ScanOptions>();
  const options = chosen ?? scanned;
  // The offer stands in for its tick box until it is taken.
  const offersCatchUp = useOlderJournals() > 0 && !options.catchUp;
  const offered = overview.options.filter((option) => option !== 'catchUp' || !offersCatchUp);
  useCommands({ maintain: !progress && (() => void runMaintenance(options)) });
  return (
    <>
      <section className="run-panel" aria-label="Weekly maintenance">
        <div className="run-panel-main">
          <div className="grow">
            <Headline review={review} only={scanned.only} />
            <RunDates {...overview} />
          </div>
          {progress && (
            <Button size="large" onClick={cancelScan}>
              Cancel
            </Button>
          )}
          <Button
            variant="primary"
            size="large"
            icon={Play}
            busy={progress !== null}
            onClick={() => void runMaintenance(options)}
          >
            Run weekly maintenance
          </Button>
        </div>
        {(progress ?? overview.options.length > 0) && (
          <div className="run-panel-strip">
            {progress ? (
              <ScanSteps progress={progress} />
            ) : (
              <RunOptions offered={offered} options={options} onChange={setOptions} />
            )}
          </div>
        )}
      </section>
      <CatchUpOffer options={options} onTaken={() => setOptions(undefined)} />
      {scanError?.code === 'cancelled' && <Callout tone="neutral">Cancelled. Nothing was written.</Callout>}
      {scanError && scanError.code !== 'cancelled' && (
        <Callout tone="danger" title="Maintenance stopped before writing anything">
          {scanError.message}
        </Callout>
      )}
    </>
  );
}
