import type { CommitEntry, OutsideEntry, Timeline } from '@shared/history';
import { History } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { goTo } from '../../state/navigation';
import { Button, LinkButton } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { formatMoment, plural } from '../../ui/format';
import { Browser } from './Browser';
import { Detail } from './Detail';
import { EarlierVersions } from './EarlierVersions';
import { EntryDiffs } from './EntryDiffs';
import { EntryLosses } from './EntryLosses';
import { entryRow, type Loss, type Row } from './rows';
import { RunDetail } from './RunDetail';
import { loadOlder, useHistory } from './state';

function describe(entry: OutsideEntry | CommitEntry): string {
  if (entry.kind === 'commit')
    return `${entry.author} · ${entry.commit.slice(0, 7)} · ${plural(entry.files.length, 'file')}`;
  const [since, at] = [entry.since, entry.at].map(formatMoment);
  return `Changed by the agent, another tool or by hand ${since === at ? `on ${at}` : `between ${since} and ${at}`}.`;
}

interface TimelineViewProps {
  root: string;
  timeline: Timeline;
  losses: Row<Loss>[];
}

export function TimelineView({ root, timeline, losses }: TimelineViewProps): ReactNode {
  const rows = useMemo(() => timeline.entries.map(entryRow), [timeline]);
  const wanted = useHistory((state) => state.entry);
  // A trail or a loss can lead to an entry that is older than those loaded.
  useEffect(() => {
    if (wanted && timeline.more && !timeline.entries.some(({ id }) => id === wanted)) loadOlder();
  }, [wanted, timeline]);
  if (rows.length === 0)
    return (
      <EmptyState
        icon={<History data-tone="neutral" />}
        title="Nothing has changed yet"
        action={<Button onClick={() => goTo('overview')}>Go to the Overview</Button>}
      >
        Runs, changes made by the agent or another tool, and git commits will be listed here. If Winnow has seen a file,
        it can bring it back.
      </EmptyState>
    );
  return (
    <Browser rows={rows} action={timeline.more && <LinkButton onClick={loadOlder}>Load older entries</LinkButton>}>
      {(row) =>
        row.item.kind === 'run' ? (
          <RunDetail key={row.key} root={root} row={row} entry={row.item} />
        ) : (
          <Detail key={row.key} label="Entry" row={row}>
            <header>
              <h2>{row.title}</h2>
              <p className="proposal-reason">{describe(row.item)}</p>
            </header>
            <EntryLosses losses={losses.filter(({ item }) => item.entry === row.key)} />
            <EarlierVersions files={row.item.files} />
            <EntryDiffs root={root} entry={row.key} />
          </Detail>
        )
      }
    </Browser>
  );
}
