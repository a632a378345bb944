import type { Timeline } from '@shared/history';
import { OctagonAlert } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { notifyError } from '../../state/notices';
import { type Loaded, useCall } from '../../state/useCall';
import { loadHistory, useWorkspace } from '../../state/workspace';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { EmptyState } from '../../ui/EmptyState';
import { formatDay, formatNumber } from '../../ui/format';
import { Page } from '../../ui/Page';
import { Spinner } from '../../ui/Spinner';
import { LostView } from './LostView';
import { RestoredNote } from './RestoredNote';
import { RestoreSheet } from './RestoreSheet';
import { lossRows } from './rows';
import { dismissRestored, showView, useHistory, type View } from './state';
import { TimelineView } from './TimelineView';
import '../../ui/segments.css';
import './history.css';

/** The entries that are loaded stay on screen while older ones are fetched. */
function useTimeline(root: string, revision: unknown): Loaded<Timeline> {
  const limit = useHistory((state) => state.limit);
  const { value, error } = useCall('timeline', { root, limit }, revision);
  const [last, setLast] = useState(value);
  if (value && value !== last) setLast(value);
  return error ? { error } : { value: value ?? last };
}

function Waiting({ root, error }: { root: string; error?: string }): ReactNode {
  if (!error) return <EmptyState icon={<Spinner />} title="Reading the history…" />;
  return (
    <EmptyState
      icon={<OctagonAlert data-tone="danger" />}
      title="The history could not be read"
      action={<Button onClick={() => void loadHistory(root).catch(notifyError)}>Try again</Button>}
    >
      {error}
    </EmptyState>
  );
}

function RootHistory({ root }: { root: string }): ReactNode {
  // The runs are read again after every write, and whenever the files change.
  const revision = useWorkspace((state) => state.history);
  const view = useHistory((state) => state.view);
  const restored = useHistory((state) => state.restored);
  const offered = useHistory((state) => state.offered);
  const { value: timeline, error } = useTimeline(root, revision);
  const lost = useCall('lost', { root }, revision);
  const losses = useMemo(() => lost.value && lossRows(lost.value), [lost.value]);
  useEffect(() => dismissRestored, []);
  const views = (
    <RadioGroup.Root
      className="segments"
      aria-label="View"
      value={view}
      onValueChange={(next) => showView(next as View)}
    >
      <RadioGroup.Item value="timeline">Timeline</RadioGroup.Item>
      <RadioGroup.Item value="lost">Lost{losses?.length ? ` · ${formatNumber(losses.length)}` : ''}</RadioGroup.Item>
    </RadioGroup.Root>
  );
  return (
    <Page title="History" summary={timeline?.since && `Kept since ${formatDay(timeline.since)}`} actions={views}>
      {timeline && timeline.problems.length > 0 && (
        <div className="history-note">
          <Callout tone="warning" title="Part of the history could not be read">
            {timeline.problems.join(' ')}
          </Callout>
        </div>
      )}
      {view === 'timeline' &&
        (timeline ? (
          <TimelineView root={root} timeline={timeline} losses={losses ?? []} />
        ) : (
          <Waiting root={root} error={error} />
        ))}
      {view === 'lost' &&
        (losses ? <LostView root={root} losses={losses} /> : <Waiting root={root} error={lost.error} />)}
      {offered && <RestoreSheet root={root} targets={offered} />}
      {restored && <RestoredNote restored={restored} />}
    </Page>
  );
}

export function HistoryScreen(): ReactNode {
  const root = useWorkspace((state) => state.overview?.root);
  return root && <RootHistory key={root} root={root} />;
}
