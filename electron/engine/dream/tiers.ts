import type { MemoryNode } from '../graph/types';

export type PruningTier = 'prune' | 'archive' | 'observation';

export type Scored = Pick<MemoryNode, 'resonance' | 'priority' | 'age' | 'decayResistance' | 'isObservation'>;

/** The resonances below which a memory is pruned, and archived. */
export interface Cutoffs {
  prune: number;
  archive: number;
}

export const WEAKEST_SYNAPSE = 0.1;
export const OLDER_THAN: Record<PruningTier, number> = { prune: 30, archive: 14, observation: 7 };

const PROTECTED_PRIORITY = 1;
const RESISTANT_ABOVE = 0.4;

export function cutoffsOf(nodes: Scored[]): Cutoffs {
  const ascending = nodes
    .flatMap(({ priority, resonance }) => (priority > PROTECTED_PRIORITY ? resonance : []))
    .sort((a, b) => a - b);
  return { prune: Math.min(percentile(ascending, 0.05), 2), archive: Math.min(percentile(ascending, 0.15), 4) };
}

function percentile(ascending: number[], share: number): number {
  const at = share * (ascending.length - 1);
  const below = ascending[Math.floor(at)] ?? 0;
  return below + ((ascending[Math.ceil(at)] ?? below) - below) * (at - Math.floor(at));
}

export function isExempt({ priority, decayResistance }: Scored): boolean {
  return priority <= PROTECTED_PRIORITY || decayResistance > RESISTANT_ABOVE;
}

/** Without cutoffs, only observations go. */
export function tierOf(node: Scored, cutoffs?: Cutoffs): PruningTier | undefined {
  if (isExempt(node)) return undefined;
  if (node.isObservation && node.age > OLDER_THAN.observation) return 'observation';
  return (['prune', 'archive'] as const).find(
    (tier) => cutoffs && node.resonance < cutoffs[tier] && node.age > OLDER_THAN[tier],
  );
}
