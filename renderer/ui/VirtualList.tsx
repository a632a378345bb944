import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, type RefObject, useCallback, useEffect, useId } from 'react';
import './VirtualList.css';

interface VirtualListProps<Row> {
  ref: RefObject<HTMLDivElement | null>;
  className: string;
  label: string;
  rows: Row[];
  /** All rows are laid out again whenever this function or `rows` changes. */
  keyOf: (row: Row) => string | number;
  heightOf: (row: Row) => number;
  /** The index of the row in focus, which is kept in view; -1 for none. */
  current: number;
  /** How much stays in view above that row, for its heading. */
  roomAbove?: number;
  onKeyDown: (event: KeyboardEvent) => void;
  /** Draws a row. Its option must carry the id. */
  children: (row: Row, id: string, index: number) => ReactNode;
}

/** A listbox that draws only the rows in view. Their heights are known beforehand. */
export function VirtualList<Row>(props: VirtualListProps<Row>): ReactNode {
  const { ref, className, label, rows, keyOf, heightOf, current, roomAbove = 0, onKeyDown, children } = props;
  const id = useId();
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => ref.current,
    getItemKey: useCallback((index: number) => (rows[index] ? keyOf(rows[index]) : index), [rows, keyOf]),
    estimateSize: (index) => (rows[index] ? heightOf(rows[index]) : 0),
    scrollPaddingStart: roomAbove,
    overscan: 12,
    useFlushSync: false,
  });
  useEffect(() => {
    if (current >= 0) list.scrollToIndex(current);
  }, [list, current]);

  const items = list.getVirtualItems();
  return (
    <div
      ref={ref}
      className={`virtual-list ${className}`}
      role="listbox"
      aria-label={label}
      aria-activedescendant={items.some(({ index }) => index === current) ? `${id}${current}` : undefined}
      hidden={rows.length === 0}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div role="presentation" style={{ height: list.getTotalSize() }}>
        {items.map(({ index, key, start, size }) => (
          <div key={key} role="presentation" className="virtual-slot" style={{ top: start, height: size }}>
            {rows[index] && children(rows[index], `${id}${index}`, index)}
          </div>
        ))}
      </div>
    </div>
  );
}
