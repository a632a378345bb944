import type { EdgeKind, Graph, GraphNode } from '@shared/graph';

export interface Link {
  a: Memory;
  b: Memory;
  kind: EdgeKind;
  strength: number;
}

export interface Memory extends GraphNode {
  /** Its rank by resonance, and so its place in `Model.memories`. */
  index: number;
  /** Its text without Markdown's markers, on one line. */
  label: string;
  haystack: string;
  /** Strongest first. */
  links: Link[];
}

export interface Model {
  /** Most resonant first. */
  memories: Memory[];
  byId: Map<string, Memory>;
  links: Link[];
  clusters: Graph['clusters'];
}

export interface Filter {
  store: string;
  kind: string;
  age: keyof typeof AGES | '';
  mark: Mark | '';
}

export const NO_FILTER: Filter = { store: '', kind: '', age: '', mark: '' };

export const AGES = {
  week: { label: 'Last 7 days', admits: (days: number) => days <= 7 },
  month: { label: 'Last 30 days', admits: (days: number) => days <= 30 },
  older: { label: 'Over 30 days', admits: (days: number) => days > 30 },
  undated: { label: 'Undated', admits: Number.isNaN },
};

export const MARKS = { conflict: 'In conflict', orphan: 'Orphan', dormant: 'Dormant' };
export type Mark = keyof typeof MARKS;

const DAY = 86_400_000;

export function buildModel(graph: Graph): Model {
  const memories = graph.nodes
    .toSorted((a, b) => b.resonance - a.resonance)
    .map((node, index): Memory => {
      const label = node.text.replace(/^\s*[-*+]\s|\*\*|`/g, '').replace(/\s+/g, ' ');
      const haystack = `${label} ${node.path} ${graph.clusters[node.cluster]?.name ?? ''}`.toLowerCase();
      return { ...node, index, label, haystack, links: [] };
    });
  const byId = new Map(memories.map((memory) => [memory.id, memory]));
  const links: Link[] = [];
  for (const edge of graph.edges.toSorted((a, b) => b.strength - a.strength)) {
    const [a, b] = [byId.get(edge.a), byId.get(edge.b)];
    if (!a || !b) continue;
    const link = { a, b, kind: edge.kind, strength: edge.strength };
    for (const list of [links, a.links, b.links]) list.push(link);
  }
  return { memories, byId, links, clusters: graph.clusters };
}

/** Each neighbour once, with every way in which it is linked. */
export function neighboursOf(memory: Memory): Map<Memory, EdgeKind[]> {
  const neighbours = new Map<Memory, EdgeKind[]>();
  for (const { a, b, kind } of memory.links) {
    const other = a === memory ? b : a;
    neighbours.set(other, [...(neighbours.get(other) ?? []), kind]);
  }
  return neighbours;
}

export function applyFilter(memories: Memory[], { store, kind, age, mark }: Filter, now: string): Memory[] {
  const today = Date.parse(now);
  return memories.filter(
    (memory) =>
      (!store || memory.store === store) &&
      (!kind || memory.kind === kind) &&
      (!mark || memory[mark]) &&
      (!age || AGES[age].admits(Math.floor((today - Date.parse(memory.created ?? '')) / DAY))),
  );
}

/** Every word must occur in the text, the path or the cluster's name. Matches in the text come first. */
export function search(memories: Memory[], query: string): Memory[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const inText = ({ label }: Memory): number => Number(words.every((word) => label.toLowerCase().includes(word)));
  const found = memories.filter(({ haystack }) => words.every((word) => haystack.includes(word)));
  return [...found.filter(inText), ...found.filter((memory) => !inText(memory))];
}
