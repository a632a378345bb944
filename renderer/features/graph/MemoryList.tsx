import { Boxes } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { useCommands } from '../../commands/handlers';
import { showSource } from '../../state/navigation';
import { VirtualList } from '../../ui/VirtualList';
import { plural } from '../../ui/format';
import { KEY_STEPS, stepped } from '../../ui/listKeys';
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

const keyOf = (row: Row): string | number => (isCluster(row) ? row.index : row.id);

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
  const current = selected ? rows.indexOf(selected) : -1;

  const step = (by: number): void => {
    const row = stepped(rows, current, by);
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

  return (
    <VirtualList
      ref={scroller}
      className="graph-list"
      label={label}
      rows={rows}
      keyOf={keyOf}
      heightOf={() => ROW_HEIGHT}
      current={current}
      onKeyDown={onKeyDown}
    >
      {(row, id, index) => (
        <div
          id={id}
          className="row"
          role="option"
          data-cluster={isCluster(row)}
          aria-selected={index === current}
          aria-posinset={index + 1}
          aria-setsize={rows.length}
          onClick={() => onSelect(row)}
        >
          {isCluster(row) ? (
            <ClusterRow cluster={row} />
          ) : (
            <MemoryRow memory={row} cluster={clusters[row.cluster]} query={query} />
          )}
        </div>
      )}
    </VirtualList>
  );
}
