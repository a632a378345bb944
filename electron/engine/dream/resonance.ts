import type { Night, PhaseResult } from './types';

/** Phase 1. Resonance follows from the files and the stored synapses, so building the graph has renewed all of it. */
export function resonance({ graph }: Night): PhaseResult {
  const broken = graph.nodes.find((node) => !Number.isFinite(node.resonance));
  if (broken) throw new Error(`${broken.entry.file.path}:${broken.entry.statement.line} has no resonance.`);
  return { stats: { phase1_resonanceUpdated: graph.nodes.length } };
}
