import { addTo, groupBy } from '../collections';
import type { Day } from '../documents/types';
import type { Tree } from '../tree/tree';
import { pairKey, strengthOn } from './stored';
import type { Memory, Near, StoredSynapse, Synapse, SynapseKind } from './types';

export const SAME_MEANING = 0.85;
const MOST_PER_NODE = { link: Infinity, semantic: 10, entity: 20, temporal: 5 };
const ENTITY_STRENGTH = 0.6;
const TEMPORAL_STRENGTH = 0.4;
const TEMPORAL_REACH = 2;
/** An entity is uncommon if at most this share of the memories name it, or only a handful. */
const UNCOMMON = { share: 0.05, handful: 6, most: 100 };
const ENTITY_REACH = 5;

type Candidate = [a: Memory, b: Memory, strength: number];

/** A file's first memory stands for it, and a README's for its folder. */
export function leadsOf<T extends Memory>(memories: T[]): Map<string, T> {
  const leads = new Map<string, T>();
  for (const memory of memories.toReversed()) {
    const { path } = memory.entry.file;
    leads.set(path, memory).set(path.replace(/\/(?:readme|index)\.md$/i, ''), memory);
  }
  return leads;
}

function* links(memories: Memory[], disk: Tree): Iterable<Candidate> {
  const leads = leadsOf(memories);
  for (const memory of memories)
    for (const link of memory.entries.flatMap(({ statement }) => statement.links)) {
      const target = leads.get(disk.links.resolve(memory.entry.file.path, link) ?? '');
      if (target && target.entry.file !== memory.entry.file) yield [memory, target, 1];
    }
}

function alike(memories: Memory[], near: Near[][]): Candidate[] {
  return memories
    .flatMap((memory) =>
      (near[memory.index] ?? [])
        .filter(({ cosine }) => cosine > SAME_MEANING)
        .map(({ other, cosine }): Candidate => [memory, other, cosine]),
    )
    .sort((a, b) => b[2] - a[2]);
}

/** Each with the next few. */
function* chained(members: Memory[], reach: number, strength: number): Iterable<Candidate> {
  for (const [at, memory] of members.entries())
    for (const other of members.slice(at + 1, at + 1 + reach)) yield [memory, other, strength];
}

function* sharingEntities(memories: Memory[]): Iterable<Candidate> {
  const holders = new Map<string, Memory[]>();
  for (const memory of memories)
    for (const entity of memory.entities) addTo(holders, `${memory.entry.file.scope}\0${entity}`, memory);
  const most = Math.max(UNCOMMON.handful, Math.min(UNCOMMON.most, memories.length * UNCOMMON.share));
  const uncommon = [...holders.values()].filter(({ length }) => length <= most);
  for (const members of uncommon.sort((a, b) => a.length - b.length))
    yield* chained(members, ENTITY_REACH, ENTITY_STRENGTH);
}

function* adjacent(memories: Memory[]): Iterable<Candidate> {
  for (const members of groupBy(memories, ({ entry }) => entry.file).values())
    yield* chained(members, TEMPORAL_REACH, TEMPORAL_STRENGTH);
}

/** The synapses that the files imply. */
export function impliedSynapses(memories: Memory[], near: Near[][], disk: Tree): Synapse[] {
  const synapses: Synapse[] = [];
  const admit = (kind: keyof typeof MOST_PER_NODE, candidates: Iterable<Candidate>): void => {
    const degrees = new Uint32Array(memories.length);
    const taken = new Set<number>();
    for (const [a, b, strength] of candidates) {
      const pair = Math.min(a.index, b.index) * memories.length + Math.max(a.index, b.index);
      if (taken.has(pair) || Math.max(degrees[a.index] ?? 0, degrees[b.index] ?? 0) >= MOST_PER_NODE[kind]) continue;
      taken.add(pair);
      degrees[a.index] = (degrees[a.index] ?? 0) + 1;
      degrees[b.index] = (degrees[b.index] ?? 0) + 1;
      synapses.push({ a: a.id, b: b.id, kind, strength });
    }
  };
  admit('link', links(memories, disk));
  admit('semantic', alike(memories, near));
  admit('entity', sharingEntities(memories));
  admit('temporal', adjacent(memories));
  return synapses;
}

/** A stored synapse takes the place of the implied one. It lapses with either of its memories, and a link with its text. */
export function withStored(
  implied: Synapse[],
  stored: StoredSynapse[],
  ids: ReadonlySet<string>,
  today: Day,
): Synapse[] {
  if (stored.length === 0) return implied;
  const keyOf = ({ a, b, kind }: { a: string; b: string; kind: SynapseKind }): string => kind + pairKey(a, b);
  const synapses = new Map(implied.map((synapse) => [keyOf(synapse), synapse]));
  for (const each of stored) {
    const key = keyOf(each);
    const { a, b, kind } = synapses.get(key) ?? each;
    if (a === b || !ids.has(a) || !ids.has(b) || (kind === 'link' && !synapses.has(key))) continue;
    if (each.strength === 0) synapses.delete(key);
    else synapses.set(key, { a, b, kind, strength: strengthOn(today, each), stored: each });
  }
  return [...synapses.values()];
}
