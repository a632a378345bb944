import { count, shorten } from '@shared/wording';
import { groupBy, unique } from '../collections';
import type { Draft } from '../contract/draft';
import { fingerprint } from '../fingerprint';
import { synapseNote } from '../graph/stored';
import type { MemoryNode } from '../graph/types';
import type { RuleContext } from '../contract/types';
import { artifactNote } from './artifacts';
import { meanLikeness, resonantClusters } from './clusters';
import { liesIn, type ReaderInsight } from './insights';
import { Threads } from './threads';
import { counted, type Night, type PhaseResult } from './types';
import { commonSubjects, oldestFirst, retold, sourceOf, titleFrom, withSubject } from './wording';

const GAIN = 0.2;
const MOST_SUMMARIES = 12;
const MOST_QUOTED = 5;
const REPEATS_FROM = { terms: 0.55, vectors: 0.82 };

interface Cluster {
  members: MemoryNode[];
  /** What a reader said of lines that all lie in it. */
  insight?: ReaderInsight;
}

/** Phase 3. */
export function consolidation(night: Night): PhaseResult {
  const themes = new Threads(night.graph, (memory) => withSubject(night.context, memory));
  const clusters = resonantClusters(night, themes);
  const filesOf = (members: MemoryNode[]): number => unique(members.map(({ entry }) => entry.file.path)).length;
  const fresh = clusters
    .filter((members) => !isSummarised(night, members))
    .sort((a, b) => filesOf(b) - filesOf(a) || b.length - a.length);
  const chosen = fresh.slice(0, MOST_SUMMARIES).map((members): Cluster => {
    const insight = [...night.untold].find((each) => liesIn(members, each));
    if (insight) night.untold.delete(insight);
    return { members: members.toSorted(oldestFirst), insight };
  });
  const waiting = fresh.length - chosen.length;
  return {
    stats: { phase3_clustersFound: clusters.length },
    notes: waiting ? [`Left for a later cycle: ${count(waiting, 'smaller cluster')}.`] : [],
    insights: chosen.map(({ members }) => idOf(members)),
    *propose(context) {
      for (const cluster of chosen) yield summary(night, themes, context, cluster);
    },
  };
}

function idOf(members: MemoryNode[]): string {
  return fingerprint('summary', ...members.map(({ id }) => id).sort());
}

/** Whether an earlier summary quotes two thirds of these members. One new member is no reason to write another. */
function isSummarised({ kept, context }: Night, members: MemoryNode[]): boolean {
  const texts = members.map((node) => sourceOf(context, node).text);
  return kept.some(
    ({ kind, sources }) =>
      kind === 'summary' &&
      texts.filter((text) => sources.some((each) => each.text === text)).length * 3 >= texts.length * 2,
  );
}

function summary(night: Night, themes: Threads, context: RuleContext, { members, insight }: Cluster): Draft {
  const { graph } = night;
  const id = idOf(members);
  const title =
    titleFrom(commonSubjects(context, members)) || titleFrom(themes.of(members, 2)) || shorten(members[0]?.text ?? '');
  const text =
    insight?.text ??
    context.reword({
      task: 'summary',
      sources: members.map((node) => node.text),
      extractive: extract(night, themes, members),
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
    identity: insight ? [id, text] : [id],
    title: `Keep a summary of “${title}”`,
    reason: `${text} — It is kept in Winnow’s state, ${count(inside.length, 'synapse')} among its ${members.length} memories will grow stronger, and no file changes.`,
    risk: 'review',
    sources,
    operations: [],
    ...(insight && { found: { foundBy: 'reader', sure: insight.sure } }),
    remember: gains.reduce(
      (all, gain) => ({ ...all, ...gain }),
      artifactNote({ id, kind: 'summary', title, text, sources }, context),
    ),
    tally: [counted('phase3_consolidations'), counted('phase3_synapsesStrengthened', inside.length)],
  };
}

/** The most central members that do not repeat each other, in the order in which they were written. */
function extract({ graph, context }: Night, themes: Threads, members: MemoryNode[]): string {
  const worth = (node: MemoryNode): number => meanLikeness(themes, [node], members) * Math.log(2 + node.terms.size);
  const quoted: MemoryNode[] = [];
  const byFile = groupBy(
    members.toSorted((a, b) => worth(b) - worth(a)),
    ({ entry }) => entry.file.path,
  );
  // Takes one memory from each file before a second from any.
  const turns = [...byFile.values()].flatMap((nodes) => nodes.map((node, turn) => ({ node, turn })));
  for (const { node } of turns.sort((a, b) => a.turn - b.turn)) {
    const repeats = quoted.some(
      (other) => graph.cosine(node, other) >= REPEATS_FROM[node.vector ? 'vectors' : 'terms'],
    );
    if (!repeats && quoted.length < MOST_QUOTED) quoted.push(node);
  }
  return retold(context, quoted.sort(oldestFirst), members);
}
