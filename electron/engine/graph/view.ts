import type { Graph, GraphEdge, GraphNode } from '@shared/graph';
import { shorten } from '@shared/wording';
import type { Audit } from '../plan/audit';
import { communitiesOf } from './communities';
import { describe, isBlock } from './memories';
import { namesOf } from './names';
import { resonanceOf, resonanceParts } from './resonance';
import { subjectsOf } from './subjects';
import { supersessionsOf } from './superseded';
import type { MemoryGraph, MemoryNode } from './types';

const LONGEST_TEXT = 160;
const LOOSE = 'Other notes';

export interface GraphView {
  graph: Graph;
  /** The memory behind each node. Superseded ones are shown, but take no part in a dream. */
  memories: ReadonlyMap<string, MemoryNode>;
}

/** The graph as a person sees it: in named clusters, marked, and with secrets masked. */
export function viewOf(built: MemoryGraph, audit: Audit): GraphView {
  const { mask, situation } = audit;
  const subjects = subjectsOf(built.nodes, audit);
  const { communities, loose } = communitiesOf(built, subjects);
  const names = [...namesOf(communities, subjects, built, LOOSE), ...(loose.length ? [LOOSE] : [])];
  const homes = new Map([...communities, loose].flatMap((members, at) => members.map(({ id }) => [id, at] as const)));

  const memories = new Map(built.byId);
  const edges = built.edges.map(({ a, b, kind, strength }): GraphEdge => ({ a, b, kind, strength: rounded(strength) }));
  for (const { entry, successor } of supersessionsOf(built.nodes, audit)) {
    const past = describe([entry], situation);
    edges.push({ a: successor.id, b: past.id, kind: 'supersession', strength: 1 });
    if (memories.has(past.id)) continue;
    memories.set(past.id, retired(past, memories.size, mask(past.text)));
    homes.set(past.id, homes.get(successor.id) ?? 0);
  }

  const linked = endsOf(edges);
  const disputed = endsOf(edges.filter(({ kind }) => kind === 'contradiction'));
  const nodes = Array.from(memories.values(), (memory): GraphNode => {
    const { id, entry, priority, created } = memory;
    return {
      id,
      path: entry.file.path,
      line: entry.statement.line,
      resonance: rounded(memory.resonance),
      priority,
      text: shorten(memory.masked, LONGEST_TEXT),
      store: entry.file.store,
      kind: isBlock(entry.file, situation) ? 'block' : entry.statement.record ? 'impression' : entry.statement.kind,
      created,
      cluster: homes.get(id) ?? 0,
      ...(disputed.has(id) && { conflict: true }),
      ...(!linked.has(id) && { orphan: true }),
      ...(memory.dormant && { dormant: true }),
    };
  });
  const clusters = names.map((name) => ({ name, size: 0 }));
  for (const node of nodes) {
    const cluster = clusters[node.cluster];
    if (cluster) cluster.size++;
  }
  return { graph: { nodes, edges, clusters }, memories };
}

function endsOf(edges: GraphEdge[]): Set<string> {
  const ends = new Set<string>();
  for (const { a, b } of edges) ends.add(a).add(b);
  return ends;
}

function retired(past: ReturnType<typeof describe>, index: number, masked: string): MemoryNode {
  const unused = { accesses: 0, novelty: 0 };
  const parts = resonanceParts({ ...past, ...unused, strength: 0 });
  return {
    ...past,
    ...unused,
    index,
    masked,
    parts,
    resonance: resonanceOf(parts),
    dormant: true,
    entities: [],
    terms: new Map(),
  };
}

function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}
