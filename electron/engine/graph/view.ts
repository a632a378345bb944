import type { Graph, GraphEdge, GraphNode } from '@shared/graph';
import { shorten } from '@shared/wording';
import { unique } from '../collections';
import type { Audit } from '../plan/audit';
import { communitiesOf } from './communities';
import { contradictionsAmong } from './contradictions';
import { describe, isBlock } from './memories';
import { clustersOf } from './names';
import { resonanceOf, resonanceParts } from './resonance';
import { pairKey } from './stored';
import { subjectsOf } from './subjects';
import { supersessionsOf } from './superseded';
import type { MemoryGraph, MemoryNode } from './types';

const LONGEST_TEXT = 160;

export interface GraphView {
  graph: Graph;
  /** The memory behind each node. Superseded ones are shown, but take no part in a dream. */
  memories: ReadonlyMap<string, MemoryNode>;
  /** Without the superseded ones. */
  living: MemoryNode[];
  /** The ids of the memories that each contradiction is about, by its id. */
  contradictions: ReadonlyMap<string, string[]>;
}

/** The graph as a person sees it: in named clusters, marked, and with secrets masked. */
export function viewOf(built: MemoryGraph, audit: Audit): GraphView {
  const { mask, situation } = audit;
  const subjects = subjectsOf(built.nodes, audit);
  const { communities, loose } = communitiesOf(built, subjects);
  const named = clustersOf(communities, loose, subjects, built);
  const homes = new Map(named.flatMap(({ members }, at) => members.map(({ id }) => [id, at] as const)));

  const memories = new Map(built.byId);
  const edges = built.edges.map(({ a, b, kind, strength }): GraphEdge => ({ a, b, kind, strength: rounded(strength) }));
  for (const { entry, successor } of supersessionsOf(built.nodes, audit)) {
    const past = describe([entry], situation);
    edges.push({ a: successor.id, b: past.id, kind: 'supersession', strength: 1 });
    if (memories.has(past.id)) continue;
    memories.set(past.id, retired(past, memories.size, mask(past.text)));
    homes.set(past.id, homes.get(successor.id) ?? 0);
  }

  const contradictions = contradictionsAmong(built.nodes, audit);
  const opposed = new Set(edges.flatMap(({ a, b, kind }) => (kind === 'contradiction' ? pairKey(a, b) : [])));
  for (const edge of contradictions.edges) {
    if (!opposed.has(pairKey(edge.a, edge.b))) edges.push(edge);
    opposed.add(pairKey(edge.a, edge.b));
  }

  const linked = endsOf(edges);
  const contradicted = new Set([...contradictions.rows.values()].flat());
  const headingsOf = headingReader(mask);
  const nodes = Array.from(memories.values(), (memory): GraphNode => {
    const { id, entry, priority, created, masked } = memory;
    const text = shorten(masked, LONGEST_TEXT);
    return {
      id,
      path: entry.file.path,
      line: entry.statement.line,
      resonance: rounded(memory.resonance),
      priority,
      text,
      ...(text !== masked && { fullText: masked }),
      headings: headingsOf(memory),
      store: entry.file.store,
      kind: isBlock(entry.file, situation) ? 'block' : entry.statement.record ? 'impression' : entry.statement.kind,
      created,
      cluster: homes.get(id) ?? 0,
      ...(contradicted.has(id) && { conflict: true }),
      ...(!linked.has(id) && { orphan: true }),
      ...(memory.dormant && { dormant: true }),
    };
  });
  const clusters = named.map(({ name }) => ({ name, size: 0 }));
  for (const node of nodes) {
    const cluster = clusters[node.cluster];
    if (cluster) cluster.size++;
  }
  return { graph: { nodes, edges, clusters }, memories, living: built.nodes, contradictions: contradictions.rows };
}

/** Many memories stand under one heading, which is masked once. */
function headingReader(mask: Audit['mask']): (memory: MemoryNode) => string[] {
  const known = new Map<string, string>();
  return ({ entry, entries }) =>
    unique([entry.file.document.title, ...entries.flatMap(({ statement }) => statement.headings)])
      .filter(Boolean)
      .map((heading) => {
        const masked = known.get(heading) ?? mask(heading);
        known.set(heading, masked);
        return masked;
      });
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
