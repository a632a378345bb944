import type { FileDiff } from '@shared/plan';
import type { Review } from '@shared/review';
import { Tabs } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { goBack } from '../../state/navigation';
import { useReview } from '../../state/review';
import { useRuns } from '../../state/run-status';
import { useCall } from '../../state/useCall';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { DiffStack } from '../../ui/diff/DiffStack';
import { describeChange } from '../../ui/diff/fileChange';
import { FileDiffView } from '../../ui/diff/FileDiffView';
import { plural, splitPath } from '../../ui/format';
import { Sheet } from '../../ui/Sheet';
import { ApplyControls } from './ApplyControls';
import './preview.css';

function FileBrowser({ diffs }: { diffs: FileDiff[] }): ReactNode {
  // Plain moves have no text to read, so they go last.
  const files = diffs.toSorted((a, b) => Number(a.before === a.after) - Number(b.before === b.after));
  return (
    <Tabs.Root className="preview" orientation="vertical" defaultValue="0">
      <Tabs.List className="preview-files" aria-label="Files">
        {files.map(describeChange).map(({ path, label, icon: Icon, tone }, index) => (
          <Tabs.Trigger key={path} value={String(index)}>
            <Icon data-tone={tone} />
            <span className="visually-hidden">{label}: </span>
            <span className="grow" title={path}>
              <span className="truncate">{splitPath(path).name}</span>
              <span className="truncate muted">{splitPath(path).folder}</span>
            </span>
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {files.map((diff, index) => (
        <Tabs.Content key={index} value={String(index)} className="page-scroll">
          <FileDiffView diff={diff} />
          {diff.before === diff.after && <p className="preview-note muted">The file moves; its text stays as it is.</p>}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}

/** The combined diff: the last look before anything is written. */
export function PreviewSheet({ review }: { review: Review }): ReactNode {
  const [reveal, setReveal] = useState(false);
  const writing = useRuns((state) => state.writing);
  const deciding = useReview((state) => state.deciding > 0);
  const { value, error, revision } = useCall('combinedDiff', { root: review.plan.root, reveal }, review);
  // The diff from before the last decision is not what would be written.
  const diffs = !deciding && revision?.outcome.seal === review.outcome.seal ? value : undefined;
  const held = review.outcome.held.length;
  return (
    <Sheet
      size="full"
      title="Combined diff"
      description={`Exactly what will be written.${held > 0 ? ` It leaves out ${plural(held, 'approved change')} that must wait.` : ''}`}
      locked={writing}
      onClose={goBack}
      footer={
        <>
          {review.plan.findings.some(({ kind }) => kind === 'secret') && (
            <Checkbox checked={reveal} onChange={setReveal}>
              Show secrets
            </Checkbox>
          )}
          <ApplyControls review={review} disabled={!diffs}>
            <Button disabled={writing} onClick={goBack}>
              Back
            </Button>
          </ApplyControls>
        </>
      }
    >
      {diffs?.length ? (
        <FileBrowser diffs={diffs} />
      ) : (
        <div className="page-scroll">
          <DiffStack
            diffs={diffs}
            error={error}
            whenEmpty="No file changes. Your decisions are remembered, so that you are not asked again."
          />
        </div>
      )}
    </Sheet>
  );
}
