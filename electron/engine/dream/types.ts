import type { Artifact, DreamOptions, DreamStats, Phase } from '@shared/dream';
import type { Tally } from '../contract/draft';
import type { MemoryGraph, MemoryNode } from '../graph/types';
import type { Rule, RuleContext } from '../contract/types';
import type { ReaderInsight } from './insights';
import type { Threads } from './threads';

/** The input of every phase of one dream cycle. No decision changes it. */
export interface Night {
  options: DreamOptions;
  graph: MemoryGraph;
  /** On the root as it is on disk. */
  context: RuleContext;
  threads: Threads;
  /** From earlier cycles. */
  kept: Artifact[];
  /** Whether any reader has answered. */
  wasRead: boolean;
  /** The reader's insights that no earlier cycle or phase has reported. */
  untold: Set<ReaderInsight>;
  /** Whether an insight may quote it: it says something, holds no secret, and is not disputed, struck out or dormant. */
  isQuotable: (node: MemoryNode) => boolean;
}

export interface PhaseResult {
  /** What it only observed. What it proposes is counted from the drafts' tallies. */
  stats?: Partial<DreamStats>;
  notes?: string[];
  /** The ids of the insights that it proposes. */
  insights?: string[];
  propose?: Rule['propose'];
}

export type Phases = Record<Phase, (night: Night) => PhaseResult>;

export const TALLY_GROUP = 'dream';

export function counted(action: keyof DreamStats, count = 1): Tally {
  return { group: TALLY_GROUP, action, count };
}
