import { count, shorten } from '@shared/wording';
import { unique } from '../collections';
import { fingerprint } from '../fingerprint';
import { synapseNote } from '../graph/stored';
import type { MemoryNode } from '../graph/types';
import type { Draft, RuleContext } from '../rules/types';
import { artifactNote } from './artifacts';
import { meanLikeness, resonantClusters } from './clusters';
import { counted, type Night, type PhaseResult } from './types';
import { cited, oldestFirst, sourceOf, titleFrom } from './wording';

const GAIN = 0.2;
const MOST_SUMMARIES = 12;
const MOST_QUOTED = 4;
const REPEATS_FROM = { terms: 0.55, vectors: 0.82 };

/** Phase 3. */
export function consolidation(night: Night): PhaseResult {
  const clusters = resonantClusters(night.graph, night.isQuotable);
  const filesOf = (members: MemoryNode[]): number => unique(members.map(({ entry }) => entry.file.path)).length;
  const fresh = clusters
    .filter((members) => !isSummarised(night, members))
    .sort((a, b) => filesOf(b) - filesOf(a) || b.length - a.length);
  const chosen = fresh.slice(0, MOST_SUMMARIES).map((members) => members.toSorted(oldestFirst));
  const waiting = fresh.length - chosen.length;
  return {
    stats: { phase3_clustersFound: clusters.length },
    notes: waiting ? [`Left for a later cycle: ${count(waiting, 'smaller cluster')}.`] : [],
    insights: chosen.map(idOf),
    *propose(context) {
      for (const members of chosen) yield summary(night, context, members);
    },
  };
}

function idOf(members: MemoryNode[]): string {
  return fingerprint('summary', ...members.map(({ id }) => id).sort());
}

/** One new member does not earn a new summary. */
function isSummarised({ kept, context }: Night, members: MemoryNode[]): boolean {
  const texts = members.map((node) => sourceOf(context, node).text);
  return kept.some(
    ({ kind, sources }) =>
      kind === 'summary' &&
      texts.filter((text) => sources.some((each) => each.text === text)).length * 3 >= texts.length * 2,
  );
}

function summary(night: Night, context: RuleContext, members: MemoryNode[]): Draft {
  const { graph, threads } = night;
  const id = idOf(members);
  const title = titleFrom(threads.of(members, 2)) || shorten(members[0]?.text ?? '');
  const text = context.reword({
    task: 'summary',
    sources: members.map((node) => node.text),
    extractive: extract(night, members),
  });
  const sources = members.map((node) => sourceOf(context, node));
  const ids = new Set(members.map((node) => node.id));
  const inside = graph.synapses.filter(
    ({ a, b, strength, stored }) => ids.has(a) && ids.has(b) && strength < 1 && !stored?.strengthened,
  );
  const gains = inside.map((each) =>
    synapseNote({ ...each, strength: Math.min(1, each.strength + GAIN), since: context.today, strengthened: true }),
  );
  return {
    kind: 'summarize',
    identity: [id],
    title: `Keep a summary of “${title}”`,
    reason: `${text} — It is kept in Winnow’s state, ${count(inside.length, 'synapse')} among its ${members.length} memories will grow stronger, and no file changes.`,
    risk: 'review',
    sources,
    operations: [],
    remember: gains.reduce(
      (all, gain) => ({ ...all, ...gain }),
      artifactNote({ id, kind: 'summary', title, text, sources }, context),
    ),
    tally: [counted('phase3_consolidations'), counted('phase3_synapsesStrengthened', inside.length)],
  };
}

/** The most central members that do not repeat each other, in the order in which they were written. */
function extract({ graph }: Night, members: MemoryNode[]): string {
  const worth = (node: MemoryNode): number => meanLikeness(graph, [node], members) * Math.log(2 + node.terms.size);
  const quoted: MemoryNode[] = [];
  for (const node of members.toSorted((a, b) => worth(b) - worth(a))) {
    const repeats = quoted.some(
      (other) => graph.cosine(node, other) >= REPEATS_FROM[node.vector ? 'vectors' : 'terms'],
    );
    if (!repeats && quoted.length < MOST_QUOTED) quoted.push(node);
  }
  const lines = quoted.sort(oldestFirst).map((node, at) => {
    const isNewDay = node.entry.file.role === 'journal' && node.created && node.created !== quoted[at - 1]?.created;
    return `${isNewDay ? `${node.created}: ` : ''}${cited(node, members.indexOf(node) + 1)}.`;
  });
  return lines.join(' ');
}
