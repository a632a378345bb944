import { claim } from '../collections';
import { daysBetween } from '../documents/dates';
import { fingerprint } from '../fingerprint';
import { pairKey, synapseNote } from '../graph/stored';
import type { MemoryNode, Synapse } from '../graph/types';
import type { Draft, RuleContext } from '../rules/types';
import { artifactNote } from './artifacts';
import { implication } from './implication';
import { counted, type Night, type PhaseResult } from './types';
import { oldestFirst, retold, sourceOf, titleFrom } from './wording';

const MOST_SYNAPSES = 30;
const WEAK = { from: 0.2, to: 0.4 };
const TELLING_FROM = 0.215;
/** From here up, two memories are one thing said twice, which is a matter for maintenance. */
const RESTATES_FROM = { terms: 0.6, vectors: 0.85 };

interface Pair {
  id: string;
  synapse: Synapse;
  older: MemoryNode;
  newer: MemoryNode;
  thread: string[];
}

/** Phase 5. */
export function synthesis(night: Night): PhaseResult {
  const { graph, context, found, kept } = night;
  const recent = graph.synapses.filter(
    ({ kind, stored }) => kind === 'association' && stored && daysBetween(stored.since, context.today) < 1,
  );
  const known = new Set(kept.map(({ id }) => id));
  const told = new Set<string>();
  const pairs = [...found.toSorted((a, b) => b.strength - a.strength), ...recent]
    .filter(({ strength }) => strength >= WEAK.from && strength <= WEAK.to)
    .flatMap((synapse) => pairOf(night, synapse) ?? [])
    .slice(0, MOST_SYNAPSES)
    // A cycle tells each memory and each thread once.
    .filter(({ older, newer, thread }) => {
      const subjects = [older.id, newer.id, thread.join().toLowerCase()];
      return claim(told, subjects);
    })
    .filter(({ id }) => !known.has(id));
  return {
    insights: pairs.map(({ id }) => id),
    *propose(current) {
      for (const pair of pairs) yield draftFor(current, pair);
    },
  };
}

function pairOf({ graph, threads, isQuotable }: Night, synapse: Synapse): Pair | undefined {
  const ends = [synapse.a, synapse.b].flatMap((id) => graph.byId.get(id) ?? []);
  const [older, newer] = ends.filter(isQuotable).sort(oldestFirst);
  if (!older || !newer || older.entry.file.path === newer.entry.file.path) return undefined;
  if (graph.cosine(older, newer) >= RESTATES_FROM[older.vector ? 'vectors' : 'terms']) return undefined;
  const thread = threads.of([older, newer], 2);
  const id = fingerprint('synthesis', pairKey(older.id, newer.id));
  // Two scattered words in common are too little to tell of, unless they are most of what the two say.
  const isTelling =
    older.vector !== undefined ||
    synapse.strength >= TELLING_FROM ||
    threads.sharedWords(older, newer) > 2 ||
    thread.length === 1;
  return thread.length && isTelling ? { id, synapse, older, newer, thread } : undefined;
}

function draftFor(context: RuleContext, pair: Pair): Draft {
  const { id, synapse, older, newer, thread } = pair;
  const title = titleFrom(thread);
  const extractive = `${retold(context, [older, newer])} ${implication(older, newer, thread[0] ?? '')}`;
  const text = context.reword({ task: 'summary', sources: [older.text, newer.text], extractive });
  const sources = [older, newer].map((node) => sourceOf(context, node));
  const actionable = older.entities.some((entity) => newer.entities.includes(entity));
  return {
    kind: 'relate',
    identity: [id],
    title: `Keep a connection on “${title}”`,
    reason: `${text} — It is kept in Winnow’s state, and no file changes.`,
    risk: 'review',
    sources,
    operations: [],
    remember: {
      ...synapseNote(synapse.stored ?? { ...synapse, since: context.today }),
      ...artifactNote({ id, kind: 'synthesis', title, text, sources, actionable }, context),
    },
    tally: [counted('phase5_synthesesCreated')],
  };
}
