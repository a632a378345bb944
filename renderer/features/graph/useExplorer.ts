import { useDeferredValue, useMemo } from 'react';
import { create } from 'zustand';
import { useWorkspace } from '../../state/workspace';
import {
  applyFilter,
  type Cluster,
  type Filter,
  isCluster,
  type Row,
  type Memory,
  type Model,
  neighboursOf,
  NO_FILTER,
  search,
} from './model';

interface Place {
  view: 'map' | 'list';
  query: string;
  filter: Filter;
  selected: string | null;
  /** By name. A memory or a cluster is chosen, never both. */
  cluster: string | null;
  /** Where the camera was sent: a memory's neighbourhood, or a cluster. A new object sends it again. */
  visit: { id: string } | { cluster: string } | null;
}

/** Outlives the screen, so that one comes back from a proposal to the same memory. */
export const usePlace = create<Place>(() => ({
  view: 'map',
  query: '',
  filter: NO_FILTER,
  selected: null,
  cluster: null,
  visit: null,
}));

useWorkspace.subscribe(({ overview }, before) => {
  if (overview?.root !== before.overview?.root) usePlace.setState(usePlace.getInitialState());
});

export function select(memory: Memory | null): void {
  usePlace.setState({ selected: memory?.id ?? null, cluster: null });
}

/** Chooses a cluster or a memory, and brings it into view with its neighbourhood. */
export function visit(row: Row | null | undefined): void {
  if (!row) select(null);
  else if (isCluster(row)) usePlace.setState({ selected: null, cluster: row.name, visit: { cluster: row.name } });
  else usePlace.setState({ selected: row.id, cluster: null, visit: { id: row.id } });
}

export function narrow(change: Partial<Pick<Place, 'query' | 'filter'>>): void {
  usePlace.setState({ ...change, selected: null, cluster: null, visit: null });
}

interface Explorer {
  shown: Memory[];
  /** Null without a search. */
  matches: Memory[] | null;
  selected: Memory | null;
  cluster: Cluster | null;
  lit: Set<Memory> | null;
  focus: Memory[] | null;
}

const around = (memory: Memory): Memory[] => [memory, ...neighboursOf(memory).keys()];

export function useExplorer(model: Model, now: string): Explorer {
  const { filter, visit: visited, ...place } = usePlace();
  const query = useDeferredValue(place.query.trim());
  const shown = useMemo(() => applyFilter(model.memories, filter, now), [model, filter, now]);
  const matches = useMemo(() => (query ? search(shown, query) : null), [shown, query]);
  const selected = model.byId.get(place.selected ?? '') ?? null;
  const cluster = model.clusters.find(({ name }) => name === place.cluster) ?? null;
  const lit = useMemo(() => {
    const memories = selected
      ? around(selected)
      : (matches ?? (cluster && shown.filter((each) => each.cluster === cluster.index)));
    return memories && new Set(memories);
  }, [selected, cluster, matches, shown]);
  const focus = useMemo(() => {
    if (visited && 'cluster' in visited)
      return model.clusters.find(({ name }) => name === visited.cluster)?.members.slice() ?? null;
    const memory = visited && model.byId.get(visited.id);
    return memory ? around(memory) : matches;
  }, [model, visited, matches]);
  return { shown, matches, selected, cluster, lit, focus };
}
