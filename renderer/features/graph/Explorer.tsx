import type { Plan } from '@shared/plan';
import { OctagonAlert, SearchX } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { Button } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { formatNumber } from '../../ui/format';
import { Spinner } from '../../ui/Spinner';
import { DreamPanel } from '../dream/DreamPanel';
import { ClusterPanel } from './ClusterPanel';
import { GraphMap } from './map/GraphMap';
import { useLayout } from './map/useLayout';
import { MemoryList } from './MemoryList';
import { MemoryPanel } from './MemoryPanel';
import { type Model, NO_FILTER, search, underClusters } from './model';
import { Toolbar } from './Toolbar';
import { narrow, select, useExplorer, usePlace, visit } from './useExplorer';

export function Explorer({ plan, model }: { plan: Plan; model: Model }): ReactNode {
  const { view, query, filter } = usePlace();
  const { shown, matches, selected, cluster, lit, focus } = useExplorer(model, plan.now);
  const { value: layout, error } = useLayout(model);
  const scene = useMemo(
    () => layout && { model, layout, shown, lit, selected, cluster },
    [model, layout, shown, lit, selected, cluster],
  );
  const rows = useMemo(() => matches ?? underClusters(shown, model.clusters), [matches, shown, model]);
  const list = { rows, query, clusters: model.clusters, selected: selected ?? cluster, onSelect: visit };
  const listsMatches = view === 'map' && matches !== null && matches.length > 0 && !list.selected;

  const stage = (): ReactNode => {
    if (rows.length === 0) {
      const clear = <Button onClick={() => narrow({ query: '', filter: NO_FILTER })}>Show all memories</Button>;
      return <EmptyState icon={<SearchX data-tone="neutral" />} title="No memory matches" action={clear} />;
    }
    if (view === 'list') return <MemoryList label="Memories" {...list} />;
    if (scene) return <GraphMap scene={scene} focus={focus} onSelect={select} onCluster={visit} />;
    if (!error) return <EmptyState icon={<Spinner />} title="Arranging the map…" />;
    return (
      <EmptyState icon={<OctagonAlert data-tone="danger" />} title="The map could not be drawn">
        {error} The list view still works.
      </EmptyState>
    );
  };

  return (
    <>
      <Toolbar
        model={model}
        query={query}
        filter={filter}
        onQuery={(text) => narrow({ query: text })}
        onFilter={(chosen) => narrow({ filter: chosen })}
        onSubmit={() => visit(search(shown, query)[0])}
      />
      <div className="graph-body">
        <div className="graph-stage">{stage()}</div>
        <div className="graph-side">
          {selected && (
            <MemoryPanel
              key={selected.id}
              plan={plan}
              memory={selected}
              cluster={model.clusters[selected.cluster]}
              onSelect={visit}
              onFrame={() => {
                usePlace.setState({ view: 'map' });
                visit(selected);
              }}
            />
          )}
          {cluster && <ClusterPanel key={cluster.name} plan={plan} model={model} cluster={cluster} onSelect={visit} />}
          {listsMatches && (
            <>
              <h2 className="section-title graph-count">Matches ({formatNumber(rows.length)})</h2>
              <MemoryList label="Matches" {...list} />
            </>
          )}
          <div className="graph-dream" hidden={listsMatches || list.selected !== null}>
            <DreamPanel />
          </div>
        </div>
      </div>
    </>
  );
}
