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
  /** All of its text, in the same form. */
  whole: string;
  haystack: string;
  /** Strongest first. */
  links: Link[];
}

export interface Cluster {
  /** Its place in `Model.clusters`. */
  index: number;
  name: string;
  /** Most resonant first. */
  members: Memory[];
}

export interface Model {
  /** Most resonant first. */
  memories: Memory[];
  byId: Map<string, Memory>;
  links: Link[];
  clusters: Cluster[];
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
/** How many characters an excerpt shows around its match. */
const EXCERPT = { before: 16, after: 160 };

function plain(text: string): string {
  return text.replace(/^\s*[-*+]\s|\*\*|`/g, '').replace(/\s+/g, ' ');
}

export function buildModel(graph: Graph): Model {
  const memories = graph.nodes
    .toSorted((a, b) => b.resonance - a.resonance)
    .map((node, index): Memory => {
      const label = plain(node.text);
      const whole = node.fullText ? plain(node.fullText) : label;
      const haystack = [whole, ...(node.headings ?? []), node.path, graph.clusters[node.cluster]?.name].join(' ');
      return { ...node, index, label, whole, haystack: haystack.toLowerCase(), links: [] };
    });
  const clusters = graph.clusters.map(({ name }, index): Cluster => ({ index, name, members: [] }));
  for (const memory of memories) clusters[memory.cluster]?.members.push(memory);
  const byId = new Map(memories.map((memory) => [memory.id, memory]));
  const links: Link[] = [];
  for (const edge of graph.edges.toSorted((a, b) => b.strength - a.strength)) {
    const [a, b] = [byId.get(edge.a), byId.get(edge.b)];
    if (!a || !b) continue;
    const link = { a, b, kind: edge.kind, strength: edge.strength };
    for (const list of [links, a.links, b.links]) list.push(link);
  }
  return { memories, byId, links, clusters };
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

function wordsOf(query: string): string[] {
  return plain(query).toLowerCase().split(' ').filter(Boolean);
}

/** Every word must occur in the text, a heading, the path or the cluster's name. Matches in the text come first. */
export function search(memories: Memory[], query: string): Memory[] {
  const words = wordsOf(query);
  const inText = ({ whole }: Memory): boolean => words.every((word) => whole.toLowerCase().includes(word));
  const found = memories.filter(({ haystack }) => words.every((word) => haystack.includes(word)));
  return [...found.filter(inText), ...found.filter((memory) => !inText(memory))];
}

/** Its text from just before the word that was sought, so that a row shows why it matches. */
export function excerptOf({ label, whole }: Memory, query: string): string {
  const at =
    wordsOf(query)
      .map((word) => whole.toLowerCase().indexOf(word))
      .find((found) => found >= 0) ?? 0;
  if (at <= 2 * EXCERPT.before) return label;
  return `…${whole.slice(at - EXCERPT.before, at).replace(/^\S*\s|^[\udc00-\udfff]/, '')}${whole.slice(at, at + EXCERPT.after)}`;
}

/** A row of the list. */
export type Row = Memory | Cluster;

export function isCluster(row: Row): row is Cluster {
  return 'members' in row;
}

/** Each cluster that has any of these memories, followed by them. */
export function underClusters(memories: Memory[], clusters: Cluster[]): Row[] {
  const shown = new Set(memories);
  return clusters.flatMap((cluster) => {
    const members = cluster.members.filter((memory) => shown.has(memory));
    return members.length ? [cluster, ...members] : [];
  });
}
