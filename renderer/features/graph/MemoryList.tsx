import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import { useCommands } from '../../commands/handlers';
import { showSource } from '../../state/navigation';
import { KEY_STEPS } from '../../ui/listKeys';
import { marksOf, Shape } from './Legend';
import { MARKS, type Memory, type Model } from './model';

interface MemoryListProps {
  label: string;
  memories: Memory[];
  clusters: Model['clusters'];
  selected: Memory | null;
  onSelect: (memory: Memory) => void;
}

const ROW_HEIGHT = 50;
export function MemoryList({ label, memories, clusters, selected, onSelect }: MemoryListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const id = useId();
  const list = useVirtualizer({
    count: memories.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const current = selected ? memories.indexOf(selected) : -1;
  useEffect(() => {
    if (current >= 0) list.scrollToIndex(current);
  }, [current, list]);

  const step = (by: number): void => {
    const memory = memories[Math.max(0, Math.min(memories.length - 1, current + by))];
    if (memory) onSelect(memory);
  };
  useCommands({ next: () => step(1), previous: () => step(-1) });
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = KEY_STEPS[event.key];
    if (by) step(by);
    else if (event.key === 'Enter' && selected) showSource({ ...selected, endLine: selected.line });
    else return;
    event.preventDefault();
  };
  const rows = list.getVirtualItems();

  return (
    <div
      ref={scroller}
      className="graph-list"
      role="listbox"
      aria-label={label}
      aria-activedescendant={rows.some(({ index }) => index === current) ? `${id}-${current}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: list.getTotalSize() }}>
        {rows.map(({ index, start }) => {
          const memory = memories[index];
          if (!memory) return null;
          const marks = marksOf(memory);
          const facts = [clusters[memory.cluster]?.name, ...marks.map((mark) => MARKS[mark]), memory.path];
          return (
            <div
              key={memory.id}
              id={`${id}-${index}`}
              className="row"
              role="option"
              aria-selected={index === current}
              aria-posinset={index + 1}
              aria-setsize={memories.length}
              style={{ top: start, height: ROW_HEIGHT }}
              onClick={() => onSelect(memory)}
            >
              <Shape mark={marks[0]} />
              <div className="grow">
                <p className="truncate">{memory.label}</p>
                <p className="truncate small muted">{facts.join(' · ')}</p>
              </div>
              <span className="small muted" title="Resonance">
                {memory.resonance.toFixed(1)}
              </span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
