import type { Audit } from '../plan/audit';
import { storedIn } from './stored';
import type { MemoryGraph, Stored } from './types';

export function buildGraph(audit: Audit, stored: Stored = storedIn(audit.ledger)): MemoryGraph {
  throw new Error(`Not built yet: ${stored.synapses.length}`);
}
