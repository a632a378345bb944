import { lazy } from '../collections';
import type { Statement } from '../documents/types';
import { opponentsIn } from '../judgement/types';
import type { Audit } from '../plan/audit';
import { accessesOf, distillations, echoesOf, noveltyOf } from './echoes';
import { readMemories } from './memories';
import { resonanceOf, resonanceParts } from './resonance';
import { spaceOf } from './space';
import { pairKey, storedIn } from './stored';
import { impliedSynapses, withStored } from './synapses';
import type { Edge, Memory, MemoryGraph, MemoryNode, Stored } from './types';

const NEIGHBOURS = 12;

/** The same audit and stored state always give the same graph. */
export function buildGraph(audit: Audit, stored: Stored = storedIn(audit.ledger)): MemoryGraph {
  const { disk, today } = audit.situation;
  const { memories, vocabulary } = readMemories(audit);
  const space = spaceOf(memories);
  const near = memories.map((memory) =>
    space.nearest(memory, NEIGHBOURS).map(({ index, cosine }) => ({ other: memories[index] ?? memory, cosine })),
  );
  const ids = new Set(memories.map(({ id }) => id));
  const synapses = withStored(impliedSynapses(memories, near, disk), stored.synapses, ids, today);

  const contradictions = contradictionsAmong(memories, audit);
  const echoes = echoesOf(memories, near, (a, b) => contradictions.has(pairKey(a.id, b.id)));
  const restated = accessesOf(memories, echoes);
  const strengths = new Map<string, number>();
  for (const { a, b, strength } of synapses)
    for (const id of [a, b]) strengths.set(id, (strengths.get(id) ?? 0) + strength);
  const oldest = memories.reduce((most, { age }) => Math.max(most, age), 0);

  const nodes = memories.map((memory): MemoryNode => {
    const { id, index, age, priority } = memory;
    const accesses = (restated[index] ?? 0) + (stored.hits[id] ?? 0);
    const novelty = noveltyOf(memory, near[index] ?? [], oldest);
    const parts = resonanceParts({ age, accesses, priority, novelty, strength: strengths.get(id) ?? 0 });
    const dormant = stored.dormant.has(id);
    return Object.assign(memory, { accesses, novelty, parts, dormant, resonance: resonanceOf(parts) });
  });
  const edges = [...synapses, ...contradictions.values(), ...distillations(memories, echoes)];
  const pairs = lazy(() => new Set(edges.map(({ a, b }) => pairKey(a, b))));
  return {
    ...{ ...space, nodes, synapses, edges, near, vocabulary },
    byId: new Map(nodes.map((node) => [node.id, node])),
    areLinked: (a, b) => pairs().has(pairKey(a, b)),
  };
}

export function byStatement(memories: Memory[]): Map<Statement, Memory> {
  return new Map(memories.flatMap((memory) => memory.entries.map(({ statement }) => [statement, memory] as const)));
}

/** By `pairKey`. The copies of each side disagree with the other side too. */
function contradictionsAmong(memories: Memory[], { contradictions }: Audit): Map<string, Edge> {
  const holders = byStatement(memories);
  const edges = new Map<string, Edge>();
  for (const pair of contradictions.flatMap(({ judged }) => (judged ? opponentsIn(judged) : []))) {
    const [a, b] = pair.map(({ statement }) => holders.get(statement)?.id);
    if (a && b && a !== b && !edges.has(pairKey(a, b)))
      edges.set(pairKey(a, b), { a, b, kind: 'contradiction', strength: 1 });
  }
  return edges;
}
