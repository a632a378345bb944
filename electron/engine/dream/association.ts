import { count } from '@shared/wording';
import { lazy } from '../collections';
import { pairKey, synapseNote } from '../graph/stored';
import type { MemoryNode, Synapse } from '../graph/types';
import { sample } from './random';
import { overlapOf, type SparseCode, sparseCode } from './sparse-code';
import { counted, type Night, type PhaseResult } from './types';

const ACTIVATED = 50;
const SEARCHED = 40;
const MOST_COMPARED = 4;
const MOST_PER_NODE = 2;
const DENSE = { from: 0.6, to: 0.85 };
const SPARSE = { from: 0.15, to: 0.45 };
/** Term vectors that reach 0.6 are near copies, so their band starts lower and is stretched to fit. */
const DENSE_TERMS_FROM = 0.2;

/** Phase 4. */
export function association(night: Night): PhaseResult {
  const { graph, options, context } = night;
  const activated = sample(graph.nodes.filter(night.isQuotable), ACTIVATED, options.seed);
  const pairs = new Map<string, Synapse>();
  for (const node of activated) {
    for (const synapse of associationsOf(night, node)) pairs.set(pairKey(synapse.a, synapse.b), synapse);
  }
  const found = [...pairs.values()];
  const ends = found.flatMap(({ a, b }) => [a, b]).flatMap((id) => graph.byId.get(id) ?? []);
  return {
    stats: { phase4_nodesActivated: activated.length },
    *propose({ today }) {
      if (found.length === 0) return;
      yield {
        kind: 'link',
        identity: [...pairs.keys()].sort(),
        title: `Keep ${count(found.length, 'new association')}`,
        reason:
          'Each pair of these sources is alike, and nothing joined it yet. A weak synapse will, and it fades unless it is renewed. No file changes.',
        risk: 'review',
        sources: ends.map(({ entry }) => context.disk.quote(entry.file.path, entry.statement)),
        operations: [],
        remember: Object.fromEntries(found.flatMap((each) => Object.entries(synapseNote({ ...each, since: today })))),
        tally: [counted('phase4_novelSynapses', found.length)],
      };
    },
  };
}

function associationsOf({ graph, isQuotable, threads }: Night, node: MemoryNode): Synapse[] {
  const code = lazy(() => sparseCode(node));
  return (
    graph
      .nearest(node, SEARCHED)
      .flatMap(({ index }) => graph.nodes[index] ?? [])
      .filter((other) => !graph.areLinked(node.id, other.id) && isQuotable(other))
      // One shared word is as often a coincidence as a thread.
      .filter((other) => node.vector !== undefined || threads.sharedWords(node, other) >= 2)
      .slice(0, MOST_COMPARED)
      .flatMap((other): Synapse[] => {
        const strength = strengthOf(graph.cosine(node, other), other, code);
        return strength ? [{ a: node.id, b: other.id, kind: 'association', strength }] : [];
      })
      .slice(0, MOST_PER_NODE)
  );
}

function strengthOf(cosine: number, other: MemoryNode, code: () => SparseCode): number | undefined {
  if (cosine > DENSE.to) return undefined;
  const from = other.vector ? DENSE.from : DENSE_TERMS_FROM;
  if (cosine >= from) return 0.2 + (0.4 * (cosine - from) * (DENSE.to - DENSE.from)) / (DENSE.to - from);
  const overlap = overlapOf(code(), sparseCode(other));
  return overlap >= SPARSE.from && overlap <= SPARSE.to ? 0.15 + 0.3 * overlap : undefined;
}
