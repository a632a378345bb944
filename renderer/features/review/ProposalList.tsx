import type { Review } from '@shared/review';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, type RefObject, useCallback, useEffect, useRef } from 'react';
import { KEY_STEPS } from '../../ui/listKeys';
import { Heading, Option } from './ListRows';
import type { Stop } from '../../state/proposalRows';
import type { Queue } from './useQueue';
import './list.css';

const HEADING_HEIGHT = 30;
const ROW_HEIGHT = 50;

/** False for a key that means nothing in the list. */
function handleKey({ key, ctrlKey, metaKey }: KeyboardEvent, queue: Queue, current: Stop): boolean {
  const step = KEY_STEPS[key];
  const bundle = current.type === 'bundle' ? current.key : current.bundle;
  if (ctrlKey || metaKey) {
    if (key !== 'a') return false;
    queue.select(queue.shown, true);
  } else if (step) queue.move(step);
  else if (key === 'Escape') queue.clearSelection();
  else if (key === ' ') queue.toggle(current);
  else if (key === 'ArrowLeft' && bundle) queue.setOpen(bundle, false);
  else if (key === 'ArrowRight' && current.type === 'bundle') queue.setOpen(current.key, true);
  else if (key === 'Enter' && current.type === 'bundle') queue.setOpen(current.key, !current.open);
  else return false;
  return true;
}

interface ProposalListProps {
  review: Review;
  queue: Queue;
  current: Stop;
  scroller: RefObject<HTMLDivElement | null>;
}

export function ProposalList({ review, queue, current, scroller }: ProposalListProps): ReactNode {
  const { rows } = queue;
  const actions = useRef(queue);
  useEffect(() => {
    actions.current = queue;
  });
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    // The rows are laid out again whenever this function changes.
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize: (index) => (rows[index]?.type === 'heading' ? HEADING_HEIGHT : ROW_HEIGHT),
    scrollPaddingStart: HEADING_HEIGHT,
    scrollPaddingEnd: ROW_HEIGHT,
    overscan: 8,
  });
  const position = rows.indexOf(current);
  useEffect(() => {
    list.scrollToIndex(position);
  }, [list, position]);

  const items = list.getVirtualItems();
  return (
    <div
      ref={scroller}
      className="proposal-list"
      role="listbox"
      aria-label="Proposals"
      aria-activedescendant={items.some(({ index }) => index === position) ? `proposal-${current.key}` : undefined}
      data-selecting={queue.selection.size > 0}
      tabIndex={0}
      onKeyDown={(event) => handleKey(event, queue, current) && event.preventDefault()}
    >
      <div style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start, size }) => {
          const row = rows[index];
          return (
            row && (
              <div key={row.key} className="proposal-slot" style={{ top: start, height: size }}>
                {row.type === 'heading' ? (
                  <Heading row={row} review={review} queue={queue} />
                ) : (
                  <Option row={row} review={review} queue={queue} actions={actions} />
                )}
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
