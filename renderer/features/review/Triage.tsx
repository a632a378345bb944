import type { Review } from '@shared/review';
import { CircleCheck, SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useCommands } from '../../commands/handlers';
import { NO_FILTER, setFilter, showSource, useNavigation } from '../../state/navigation';
import { Button } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { plural } from '../../ui/format';
import { BundleDetail } from './BundleDetail';
import { FilterBar } from './FilterBar';
import { ProposalDetail } from './ProposalDetail';
import { ProposalList } from './ProposalList';
import { useDiffAhead } from './useDiffAhead';
import { useQueue } from './useQueue';

const KEY_HINTS = { 'J K': 'move', A: 'approve', X: 'select', '?': 'more' };

function NothingMatches({ total }: { total: number }): ReactNode {
  const { text, status } = useNavigation((state) => state.filter);
  const clear = <Button onClick={() => setFilter(NO_FILTER)}>Clear the filter</Button>;
  return status === 'waiting' && !text.trim() ? (
    <EmptyState icon={<CircleCheck data-tone="success" />} title="All decided" action={clear}>
      Nothing is written until you apply.
    </EmptyState>
  ) : (
    <EmptyState icon={<SearchX data-tone="neutral" />} title="No proposal matches" action={clear}>
      The filter hides {plural(total, 'proposal')}.
    </EmptyState>
  );
}

/** The list beside the row in focus, and the keys that work through them. */
export function Triage({ review }: { review: Review }): ReactNode {
  const queue = useQueue(review);
  const { current, upcoming } = queue;
  const list = useRef<HTMLDivElement>(null);
  const filterInput = useRef<HTMLInputElement>(null);
  const quote = current?.proposals[0]?.sources[0];
  useCommands({
    next: !!current && (() => queue.move(1)),
    previous: !!current && (() => queue.move(-1)),
    approve: !!current && (() => queue.decide('approve')),
    reject: !!current && (() => queue.decide('reject')),
    defer: !!current && (() => queue.decide('defer')),
    select: !!current && (() => queue.toggle(current)),
    source: !!quote && (() => showSource(quote)),
    filter: () => filterInput.current?.select(),
  });

  useEffect(() => {
    if (!useNavigation.getState().sheet) list.current?.focus();
  }, []);
  useDiffAhead(
    review.plan,
    upcoming.flatMap((row) => (row.type === 'proposal' ? row.key : [])),
  );

  return (
    <div className="review">
      <div className="proposal-pane">
        <FilterBar inputRef={filterInput} onDone={() => list.current?.focus()} />
        {current && <ProposalList review={review} queue={queue} current={current} scroller={list} />}
        <p className="proposal-keys small muted">
          {Object.entries(KEY_HINTS).map(([keys, effect]) => (
            <span key={keys}>
              <b>{keys}</b> {effect}
            </span>
          ))}
        </p>
      </div>
      {!current && <NothingMatches total={review.plan.proposals.length} />}
      {current?.type === 'bundle' && <BundleDetail review={review} queue={queue} bundle={current} />}
      {current?.type === 'proposal' && <ProposalDetail review={review} queue={queue} proposal={current.proposal} />}
    </div>
  );
}
