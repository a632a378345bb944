import { type KeyboardEvent, type ReactNode, type RefObject, useMemo } from 'react';
import { useCommands } from '../../commands/handlers';
import { VirtualList } from '../../ui/VirtualList';
import { KEY_STEPS, stepped } from '../../ui/listKeys';
import { type Day, formatTime, withDays } from './days';
import type { Row } from './rows';

const HEADING_HEIGHT = 30;
const ROW_HEIGHT = 50;

const keyOf = ({ key }: Day | Row<unknown>): string => key;
const heightOf = (slot: Day | Row<unknown>): number => ('day' in slot ? HEADING_HEIGHT : ROW_HEIGHT);

interface DayListProps {
  label: string;
  rows: Row<unknown>[];
  current: Row<unknown>;
  onFocus: (key: string) => void;
  scroller: RefObject<HTMLDivElement | null>;
}

export function DayList({ label, rows, current, onFocus, scroller }: DayListProps): ReactNode {
  const slots = useMemo(() => withDays(rows, new Date()), [rows]);

  const move = (step: number): void => {
    const row = stepped(rows, rows.indexOf(current), step);
    if (row) onFocus(row.key);
  };
  useCommands({ next: () => move(1), previous: () => move(-1) });
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    move(step);
  };

  return (
    <VirtualList
      ref={scroller}
      className="proposal-list"
      label={label}
      rows={slots}
      keyOf={keyOf}
      heightOf={heightOf}
      current={slots.indexOf(current)}
      roomAbove={HEADING_HEIGHT}
      onKeyDown={onKeyDown}
    >
      {(slot, id) =>
        'day' in slot ? (
          <div className="proposal-heading" aria-hidden>
            {slot.day}
          </div>
        ) : (
          <div
            id={id}
            className="proposal-option"
            role="option"
            aria-selected={slot === current}
            title={slot.title}
            onClick={() => onFocus(slot.key)}
          >
            <slot.icon data-tone={slot.tone} role="img" aria-label={slot.label} />
            <div className="grow">
              <p className="truncate">{slot.title}</p>
              <p className="row small muted">
                <span className="grow truncate">{slot.caption}</span>
                <time dateTime={slot.at}>{formatTime(slot.at)}</time>
              </p>
            </div>
          </div>
        )
      }
    </VirtualList>
  );
}
