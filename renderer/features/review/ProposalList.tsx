import type { Proposal } from '@shared/plan';
import type { Review } from '@shared/review';
import { useVirtualizer } from '@tanstack/react-virtual';
import { Lock } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { showProposal } from '../../state/navigation';
import { holdersOf, statusOf } from '../../state/selectors';
import { plural } from '../../ui/format';
import type { ProposalGroup } from './kinds';
import { STATUSES } from './statuses';

const HEADING_HEIGHT = 30;
const ROW_HEIGHT = 50;
const KEY_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

interface Row {
  key: string;
  group: ProposalGroup;
  /** Absent on a group's heading. */
  proposal?: Proposal;
}

function Heading({ group: { icon: Icon, label, proposals } }: { group: ProposalGroup }): ReactNode {
  return (
    <div className="proposal-heading" aria-hidden>
      <Icon data-tone="neutral" />
      {label}
      <span className="muted">{proposals.length}</span>
    </div>
  );
}

function Option({ proposal, review, selected }: { proposal: Proposal; review: Review; selected: boolean }): ReactNode {
  const status = statusOf(proposal, review);
  const { icon: Icon, label, tone } = STATUSES[status];
  const { id, title, files, risk } = proposal;
  const scope = files.length === 1 && files[0] ? files[0] : plural(files.length, 'file');
  return (
    <div
      id={`proposal-${id}`}
      className="proposal-option"
      role="option"
      aria-selected={selected}
      data-status={status}
      title={title}
      onClick={() => showProposal(id)}
    >
      <Icon data-tone={tone} role="img" aria-label={label} />
      <div className="grow">
        <p className="proposal-option-title truncate">{title}</p>
        <p className="small muted truncate">{risk === 'safe' ? `Safe · ${scope}` : scope}</p>
      </div>
      {status === 'waiting' && holdersOf(proposal, review).length > 0 && (
        <Lock data-tone="neutral" role="img" aria-label="Held by a contradiction" />
      )}
    </div>
  );
}

interface ProposalListProps {
  review: Review;
  groups: ProposalGroup[];
  selectedId: string;
  onMove: (step: number) => void;
}

export function ProposalList({ review, groups, selectedId, onMove }: ProposalListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = groups.flatMap((group): Row[] => [
    { key: group.label, group },
    ...group.proposals.map((proposal) => ({ key: proposal.id, group, proposal })),
  ]);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => rows[index]?.key ?? index,
    estimateSize: (index) => (rows[index]?.proposal ? ROW_HEIGHT : HEADING_HEIGHT),
    scrollPaddingStart: HEADING_HEIGHT,
    overscan: 8,
  });
  const selectedRow = rows.findIndex(({ key }) => key === selectedId);
  useEffect(() => {
    list.scrollToIndex(selectedRow);
  }, [list, selectedRow]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    onMove(step);
  };
  return (
    <div
      ref={scroller}
      className="proposal-list"
      role="listbox"
      aria-label="Proposals"
      aria-activedescendant={`proposal-${selectedId}`}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start, size }) => {
          const row = rows[index];
          return (
            row && (
              <div key={row.key} className="proposal-slot" style={{ top: start, height: size }}>
                {row.proposal ? (
                  <Option proposal={row.proposal} review={review} selected={row.key === selectedId} />
                ) : (
                  <Heading group={row.group} />
                )}
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
