import { count } from '@shared/wording';
import { daysBetween } from '../documents/dates';
import { fingerprint } from '../fingerprint';
import { pairKey, synapseNote } from '../graph/stored';
import type { MemoryNode, Synapse } from '../graph/types';
import type { Draft, RuleContext } from '../rules/types';
import { artifactNote } from './artifacts';
import { counted, type Night, type PhaseResult } from './types';
import { cited, oldestFirst, sourceOf, titleFrom } from './wording';

const MOST_SYNAPSES = 30;
const WEAK = { from: 0.2, to: 0.4 };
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
      return subjects.every((each) => !told.has(each)) && subjects.every((each) => told.add(each));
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
  return thread.length ? { id, synapse, older, newer, thread } : undefined;
}

function draftFor(context: RuleContext, pair: Pair): Draft {
  const { id, synapse, older, newer, thread } = pair;
  const title = titleFrom(thread);
  const extractive = `${cited(older, 1)}. ${cited(newer, 2)}. ${implication(context, pair)}`;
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

/** What follows from where and when the two were written. It claims nothing about their meaning. */
function implication({ disk }: RuleContext, { older, newer, thread: [topic] }: Pair): string {
  const [first, second] = [older.entry.file, newer.entry.file];
  const days = older.created && newer.created ? daysBetween(older.created, newer.created) : 0;
  const [journal, otherJournal] = [older, newer].filter(({ entry }) => entry.file.role === 'journal');
  if (otherJournal) {
    return days
      ? `“${topic}” came up on ${older.created} and again ${count(days, 'day')} later, so it may be worth a lasting note.`
      : `Two journals speak of “${topic}”.`;
  }
  if (journal) {
    const { path, role } = journal === older ? second : first;
    const when = journal.created ?? journal.entry.file.path;
    if (role === 'identity') return `What ${path} lays down on “${topic}” bears on the events of ${when}.`;
    return journal === older && days
      ? `The journal of ${when} is background to what ${path} says of “${topic}”.`
      : `Check that what ${path} says of “${topic}” takes in the journal of ${when}.`;
  }
  const links = (from: string, to: string): boolean => disk.links.to(to).some((link) => link.from === from);
  const isLinked = links(first.path, second.path) || links(second.path, first.path);
  return `A change to “${topic}” concerns both ${first.path} and ${second.path}${isLinked ? '' : ', and neither links to the other'}.`;
}
