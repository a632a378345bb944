import type { Place } from './plan';

export const EDGE_KINDS = [
  'link',
  'semantic',
  'entity',
  'temporal',
  'association',
  'supersession',
  'contradiction',
  'distilled-from',
] as const;
export type EdgeKind = (typeof EDGE_KINDS)[number];

export interface GraphNode {
  id: string;
  path: string;
  line: number;
  resonance: number;
  priority: number;
  /** Shortened, with secrets masked. */
  text: string;
  /** All of it, masked too, where `text` is not. */
  fullText?: string;
  /** Its file's title and the headings above it, masked. */
  headings?: string[];
  store: string;
  kind: string;
  /** The day on which it was written, if that is known. */
  created: string | null;
  /** An index into `clusters`. */
  cluster: number;
  conflict?: true;
  orphan?: true;
  dormant?: true;
}

export interface GraphEdge {
  a: string;
  b: string;
  kind: EdgeKind;
  strength: number;
}

/** What `winnow graph --json` prints. Every node is in one named cluster. */
export interface Graph {
  nodes: GraphNode[];
  edges: GraphEdge[];
  clusters: { name: string; size: number }[];
}

/** The six terms of a resonance, which sum to it. */
export type ResonanceParts = Record<
  'recency' | 'frequency' | 'connectivity' | 'priority' | 'stability' | 'novelty',
  number
>;

export interface NodeDetail extends GraphNode {
  endLine: number;
  parts: ResonanceParts;
  accesses: number;
  /** Ids in the current plan. */
  proposals: string[];
  contradictions: string[];
}

/** What archiving a cluster would take from one file or section. */
export interface ClusterPart {
  path: string;
  /** Masked. Empty for a whole file, and for lines under no heading. */
  heading: string;
  takes: 'file' | 'section' | 'lines';
  /** Node ids. */
  memories: string[];
  places: Place[];
}

/** What there is to decide about one cluster. Proposals and contradictions are ids in the current plan. */
export interface ClusterDetail {
  contradictions: string[];
  /** Each is a proposal to merge, or else memories that say the same while nothing is proposed. */
  repeats: { memories: string[]; proposal?: string }[];
  dormant: { memory: string; proposal?: string }[];
  /** Those that the lists above do not lead to. */
  proposals: string[];
  parts: ClusterPart[];
  /** False where the agent keeps no archive, so that only History would have them. */
  hasArchive: boolean;
}
