import { type Stage, STAGES } from '@shared/plan';
import type { Review, RootOverview } from '@shared/review';
import { CircleCheck, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cancelScan, type ScanOptions, useReview } from '../../state/review';
import { runMaintenance } from '../../state/runs';
import { hasNothingToDo } from '../../state/selectors';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { Checkbox } from '../../ui/Checkbox';
import { formatDay } from '../../ui/format';
import { idleHeadline, STAGE_LABELS } from './headline';
import { ScanSteps } from './ScanSteps';

function Headline({ review, only }: { review: Review | null; only?: Stage }): ReactNode {
  if (!review) return <h2>Weekly maintenance</h2>;
  if (!hasNothingToDo(review)) return <h2>There is tidying to do</h2>;
  return (
    <h2 className="row">
      <CircleCheck data-tone="success" />
      {idleHeadline(review, only)}
    </h2>
  );
}

function Options({ options, onChange }: { options: ScanOptions; onChange: (options: ScanOptions) => void }): ReactNode {
  return (
    <>
      <select
        aria-label="Stages"
        value={options.only ?? ''}
        onChange={({ target }) => onChange({ ...options, only: STAGES.find((stage) => stage === target.value) })}
      >
        <option value="">Daily logs and topical stores</option>
        {STAGES.map((stage) => (
          <option key={stage} value={stage}>
            Only {STAGE_LABELS[stage]}
          </option>
        ))}
      </select>
      <Checkbox checked={options.saveReport ?? false} onChange={(saveReport) => onChange({ ...options, saveReport })}>
        Save the report in the root
      </Checkbox>
    </>
  );
}

export function RunPanel({ overview: { lastRun, nextRun } }: { overview: RootOverview }): ReactNode {
  const { review, progress, scanError, options: scanned } = useReview();
  const [options, setOptions] = useState(scanned);
  return (
    <>
      <section className="run-panel" aria-label="Weekly maintenance">
        <div className="run-panel-main">
          <div className="grow">
            <Headline review={review} only={scanned.only} />
            <p className="muted">
              {lastRun ? `Last run ${formatDay(lastRun)}` : 'Never run'} · Next due {formatDay(nextRun)}
            </p>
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
        <div className="run-panel-strip">
          {progress ? <ScanSteps progress={progress} /> : <Options options={options} onChange={setOptions} />}
        </div>
      </section>
      {scanError?.code === 'cancelled' && <Callout tone="neutral">Cancelled. Nothing was written.</Callout>}
      {scanError && scanError.code !== 'cancelled' && (
        <Callout tone="danger" title="Maintenance stopped before writing anything">
          {scanError.message}
        </Callout>
      )}
    </>
  );
}
