import type { CycleType, DreamStats } from '@shared/dream';
import { plural } from '../../ui/format';

export const CYCLES: Record<CycleType, { name: string; does: string }> = {
  full: { name: 'Full cycle', does: 'Thins out what has faded, sums up clusters and looks for new connections.' },
  sws_only: { name: 'Deep sleep', does: 'Thins out what has faded and sums up clusters.' },
  rem_only: { name: 'REM sleep', does: 'Looks for connections between memories that nothing joins yet.' },
  resonance_only: { name: 'Resonance only', does: 'Scores every memory, and proposes nothing.' },
  pruning_only: { name: 'Pruning only', does: 'Thins out what has faded.' },
  consolidation_only: { name: 'Consolidation only', does: 'Sums up clusters of related memories.' },
};

export function totalsOf(stats: DreamStats): string {
  const totals: [number, string, string][] = [
    [stats.phase1_resonanceUpdated, 'memory scored', 'memories scored'],
    [stats.phase2_memoriesDeleted + stats.phase2_observationsPruned, 'to prune', 'to prune'],
    [stats.phase2_memoriesArchived, 'to archive', 'to archive'],
    [stats.phase2_synapsesPruned, 'faded synapse', 'faded synapses'],
    [stats.phase3_consolidations, 'summary', 'summaries'],
    [stats.phase4_novelSynapses, 'association', 'associations'],
    [stats.phase5_synthesesCreated, 'connection', 'connections'],
  ];
  return totals.flatMap((total) => (total[0] ? plural(...total) : [])).join(' · ') || 'Nothing was found';
}
