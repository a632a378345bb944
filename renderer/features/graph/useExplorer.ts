import { useDeferredValue, useMemo } from 'react';
import { create } from 'zustand';
import { useWorkspace } from '../../state/workspace';
import { applyFilter, type Filter, type Memory, type Model, neighboursOf, NO_FILTER, search } from './model';

interface Place {
  view: 'map' | 'list';
  query: string;
  filter: Filter;
  selected: string | null;
  /** The memory whose neighbourhood the camera was sent to. A new object sends it again. */
  visit: { id: string } | null;
}

/** Outlives the screen, so that one comes back from a proposal to the same memory. */
export const usePlace = create<Place>(() => ({
  view: 'map',
  query: '',
  filter: NO_FILTER,
  selected: null,
  visit: null,
}));

useWorkspace.subscribe(({ overview }, before) => {
  if (overview?.root !== before.overview?.root) usePlace.setState(usePlace.getInitialState());
});

export function select(memory: Memory | null): void {
  usePlace.setState({ selected: memory?.id ?? null });
}

/** Selects a memory and brings its neighbourhood into view. */
export function visit(memory: Memory | null | undefined): void {
  if (memory) usePlace.setState({ selected: memory.id, visit: { id: memory.id } });
  else select(null);
}

export function narrow(change: Partial<Pick<Place, 'query' | 'filter'>>): void {
  usePlace.setState({ ...change, selected: null, visit: null });
}

interface Explorer {
  shown: Memory[];
  /** Null without a search. */
  matches: Memory[] | null;
  selected: Memory | null;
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
  const lit = useMemo(() => (selected ? new Set(around(selected)) : matches && new Set(matches)), [selected, matches]);
  const focus = useMemo(() => {
    const memory = visited && model.byId.get(visited.id);
    return memory ? around(memory) : matches;
  }, [model, visited, matches]);
  return { shown, matches, selected, lit, focus };
}
