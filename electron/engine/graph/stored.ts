import { z } from 'zod';
import { daysBetween } from '../documents/dates';
import type { Day } from '../documents/types';
import { type Ledger, ledgerKey } from '../contract/ledger';
import { type Stored, type StoredSynapse, SYNAPSE_KINDS, type SynapseKind } from './types';

/**
 * The graph's lasting part is notes in the ledger, so that it needs approval and undo restores it:
 * `synapse:KIND:ID:ID` holds `{ strength, since, strengthened }` as JSON, and `dormant:ID` holds a day.
 */
type Notes = Record<string, string>;

const DAILY_DECAY: Record<SynapseKind, number> = {
  link: 0,
  semantic: 0.005,
  entity: 0.01,
  temporal: 0.02,
  association: 0.02,
};

const synapseSchema = z.object({
  a: z.string(),
  b: z.string(),
  kind: z.enum(SYNAPSE_KINDS),
  strength: z.number().min(0).max(1),
  since: z.iso.date(),
  strengthened: z.boolean().optional(),
});

/** The same in either order. */
export function pairKey(a: string, b: string): string {
  return a < b ? `${a}:${b}` : `${b}:${a}`;
}

/** For a draft's `remember`. A strength of 0 drops the synapse. */
export function synapseNote({ a, b, kind, strength, since, strengthened }: StoredSynapse): Notes {
  return { [`synapse:${kind}:${pairKey(a, b)}`]: JSON.stringify({ strength, since, strengthened }) };
}

/** For a draft's `remember`. */
export function dormantNote(id: string, today: Day): Notes {
  return { [`dormant:${id}`]: today };
}

export function strengthOn(today: Day, { kind, strength, since }: StoredSynapse): number {
  return strength * (1 - DAILY_DECAY[kind]) ** Math.max(0, daysBetween(since, today));
}

/** A damaged note is passed over: the files still imply a graph. */
export function storedIn(ledger: Ledger, hits: Stored['hits'] = {}): Stored {
  const prefix = ledgerKey.note('');
  const synapses: StoredSynapse[] = [];
  const dormant = new Set<string>();
  for (const key of Object.keys(ledger).sort()) {
    if (!key.startsWith(prefix)) continue;
    const [subject, ...parts] = key.slice(prefix.length).split(':');
    if (subject === 'dormant' && ledger[key]) dormant.add(parts.join(':'));
    if (subject !== 'synapse') continue;
    const [kind, a, b] = parts;
    const { data } = synapseSchema.safeParse({ ...fieldsOf(ledger[key]), kind, a, b });
    if (data) synapses.push(data);
  }
  return { synapses, dormant, hits };
}

function fieldsOf(json = ''): object {
  try {
    return JSON.parse(json) as object;
  } catch {
    return {};
  }
}
