import { useVirtualizer } from '@tanstack/react-virtual';
import { Boxes } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import { useCommands } from '../../commands/handlers';
import { showSource } from '../../state/navigation';
import { plural } from '../../ui/format';
import { KEY_STEPS } from '../../ui/listKeys';
import { marksOf, Shape } from './Legend';
import { type Cluster, excerptOf, isCluster, MARKS, type Memory, type Row } from './model';

interface MemoryListProps {
  label: string;
  rows: Row[];
  query: string;
  clusters: Cluster[];
  selected: Row | null;
  onSelect: (row: Row) => void;
}

const ROW_HEIGHT = 50;

function ClusterRow({ cluster: { name, members } }: { cluster: Cluster }): ReactNode {
  const marked = (['conflict', 'dormant'] as const).flatMap((mark) => {
    const { length } = members.filter((memory) => memory[mark]);
    return length ? `${length} ${MARKS[mark].toLowerCase()}` : [];
  });
  return (
    <>
      <Boxes data-tone="neutral" />
      <div className="grow">
        <p className="truncate">
          <span className="visually-hidden">Cluster: </span>
          <strong>{name}</strong>
        </p>
        <p className="truncate small muted">{[plural(members.length, 'memory', 'memories'), ...marked].join(' · ')}</p>
      </div>
    </>
  );
}

function MemoryRow({ memory, cluster, query }: { memory: Memory; cluster?: Cluster; query: string }): ReactNode {
  const marks = marksOf(memory);
  // Matches stand under no cluster's row, so each says where it belongs.
  const home = query.trim() ? [memory.headings?.at(-1) ?? cluster?.name] : [];
  return (
    <>
      <Shape mark={marks[0]} />
      <div className="grow">
        <p className="truncate">{excerptOf(memory, query)}</p>
        <p className="truncate small muted">
          {[...home, ...marks.map((mark) => MARKS[mark]), memory.path].join(' · ')}
        </p>
      </div>
      <span className="small muted" title="Resonance">
        {memory.resonance.toFixed(1)}
      </span>
    </>
  );
}

export function MemoryList({ label, rows, query, clusters, selected, onSelect }: MemoryListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const id = useId();
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const current = selected ? rows.indexOf(selected) : -1;
  useEffect(() => {
    if (current >= 0) list.scrollToIndex(current);
  }, [current, list]);

  const step = (by: number): void => {
    const row = rows[Math.max(0, Math.min(rows.length - 1, current + by))];
    if (row) onSelect(row);
  };
  const clusterBeside: Partial<Record<string, () => Row | undefined>> = {
    ArrowLeft: () => rows.findLast((row, at) => at < current && isCluster(row)),
    ArrowRight: () => rows.find((row, at) => at > current && isCluster(row)),
  };
  useCommands({ next: () => step(1), previous: () => step(-1) });
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = KEY_STEPS[event.key];
    const cluster = clusterBeside[event.key]?.();
    if (by) step(by);
    else if (cluster) onSelect(cluster);
    else if (event.key === 'Enter' && selected && !isCluster(selected))
      showSource({ ...selected, endLine: selected.line });
    else return;
    event.preventDefault();
  };
  const items = list.getVirtualItems();

  return (
    <div
      ref={scroller}
      className="graph-list"
      role="listbox"
      aria-label={label}
      aria-activedescendant={items.some(({ index }) => index === current) ? `${id}-${current}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const row = rows[index];
          if (!row) return null;
          return (
            <div
              key={isCluster(row) ? row.index : row.id}
              id={`${id}-${index}`}
              className="row"
              role="option"
              data-cluster={isCluster(row)}
              aria-selected={index === current}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
              style={{ top: start, height: ROW_HEIGHT }}
              onClick={() => onSelect(row)}
            >
              {isCluster(row) ? (
                <ClusterRow cluster={row} />
              ) : (
                <MemoryRow memory={row} cluster={clusters[row.cluster]} query={query} />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
