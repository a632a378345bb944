import type { EdgeKind, GraphEdge, ResonanceParts } from '@shared/graph';
import type { Day } from '../documents/types';
import type { Neighbour } from '../text/neighbours';
import type { Entry } from '../judgement/types';
import type { TermVector, Vocabulary } from './vocabulary';

/** One memory as its file gives it: a statement, a block or an impression. */
export interface Memory {
  /** Lasts while its path and its words do. */
  id: string;
  /** Its place in the graph's `nodes`. */
  index: number;
  entry: Entry;
  /** `entry` alone, or every statement of a block. */
  entries: Entry[];
  text: string;
  /** The same, with secrets masked. */
  masked: string;
  /** From 0, which matters most, to 4. */
  priority: number;
  created: Day | null;
  /** In days; 0 when `created` is unknown, so that nothing undated counts as old. */
  age: number;
  decayResistance: number;
  isObservation: boolean;
  /** The people, products and places that it names, each spelled one way throughout the graph. */
  entities: string[];
  terms: TermVector;
  /** Its embedding, of length 1. Only the model level has one. */
  vector?: Float32Array;
}

export interface MemoryNode extends Memory {
  accesses: number;
  novelty: number;
  resonance: number;
  parts: ResonanceParts;
  dormant: boolean;
}

/** Compares memories by their embeddings where they have them, and otherwise by their terms. */
export interface Space {
  cosine(a: Memory, b: Memory): number;
  /** The nearest others of its scope, best first, as places in `nodes`. It may miss some. */
  nearest(memory: Memory, count: number): Neighbour[];
}

export interface Near {
  other: Memory;
  cosine: number;
}

export const SYNAPSE_KINDS = ['link', 'semantic', 'entity', 'temporal', 'association'] as const satisfies EdgeKind[];
export type SynapseKind = (typeof SYNAPSE_KINDS)[number];

/** A synapse that an approved dream made, strengthened or dropped. It overrides the one that the files imply. */
export interface StoredSynapse {
  a: string;
  b: string;
  kind: SynapseKind;
  /** As of `since`. At 0 it was dropped, and is no edge. */
  strength: number;
  /** The day on which it was first stored or last strengthened. */
  since: Day;
  /** Consolidation has strengthened it, which happens once. */
  strengthened?: boolean;
}

/** What the graph takes from Winnow's state. `stored.ts` has the format of its notes. */
export interface Stored {
  synapses: StoredSynapse[];
  /** Node ids. */
  dormant: ReadonlySet<string>;
  /** How often a search found each node, by id. */
  hits: Readonly<Record<string, number>>;
}

/** `a` and `b` are node ids. A link, supersession or distilled-from edge leads from `a` to `b`. */
export interface Edge extends GraphEdge {
  /** If set, `strength` is what is left of this one's today, however little. */
  stored?: StoredSynapse;
}

export interface Synapse extends Edge {
  kind: SynapseKind;
}

export interface MemoryGraph extends Space {
  /** In the order of their files and lines. */
  nodes: MemoryNode[];
  byId: ReadonlyMap<string, MemoryNode>;
  /** At most one of each kind joins two nodes. */
  synapses: Synapse[];
  /** The synapses, and the edges that are only shown: contradiction and distilled-from. */
  edges: Edge[];
  /** The dozen nearest to each node, by its index. */
  near: Near[][];
  vocabulary: Vocabulary;
  /** Whether an edge of any kind joins two ids. */
  areLinked(a: string, b: string): boolean;
}
