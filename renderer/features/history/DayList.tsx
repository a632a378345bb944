import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, type RefObject, useCallback, useEffect, useMemo } from 'react';
import { useCommands } from '../../commands/handlers';
import { KEY_STEPS } from '../../ui/listKeys';
import { formatTime, withDays } from './days';
import type { Row } from './rows';

const HEADING_HEIGHT = 30;
const ROW_HEIGHT = 50;

interface DayListProps {
  label: string;
  rows: Row<unknown>[];
  current: Row<unknown>;
  onFocus: (key: string) => void;
  scroller: RefObject<HTMLDivElement | null>;
}

export function DayList({ label, rows, current, onFocus, scroller }: DayListProps): ReactNode {
  const slots = useMemo(() => withDays(rows, new Date()), [rows]);
  const list = useVirtualizer({
    count: slots.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => slots[index]?.key ?? index, [slots]),
    estimateSize: (index) => ('day' in (slots[index] ?? {}) ? HEADING_HEIGHT : ROW_HEIGHT),
    scrollPaddingStart: HEADING_HEIGHT,
    overscan: 8,
  });
  const position = slots.indexOf(current);
  useEffect(() => {
    list.scrollToIndex(position);
  }, [list, position]);

  const move = (step: number): void => {
    const row = rows[Math.max(0, Math.min(rows.length - 1, rows.indexOf(current) + step))];
    if (row) onFocus(row.key);
  };
  useCommands({ next: () => move(1), previous: () => move(-1) });
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    move(step);
  };

  const items = list.getVirtualItems();
  return (
    <div
      ref={scroller}
      className="proposal-list"
      role="listbox"
      aria-label={label}
      aria-activedescendant={items.some(({ index }) => index === position) ? `history-row-${position}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start, size }) => {
          const slot = slots[index];
          return (
            slot && (
              <div key={slot.key} className="proposal-slot" style={{ top: start, height: size }}>
                {'day' in slot ? (
                  <div className="proposal-heading" aria-hidden>
                    {slot.day}
                  </div>
                ) : (
                  <div
                    id={`history-row-${index}`}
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
                )}
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
