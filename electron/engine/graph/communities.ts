import { addTo, groupBy } from '../collections';
import { folderOf } from '../tree/paths';
import { isDiary } from './echoes';
import { termCosine } from './space';
import type { Memory, MemoryGraph } from './types';

interface Community {
  members: Memory[];
  ties: Map<Community, number>;
}

const MOST_COMMUNITIES = 48;
const FEWEST_MEMBERS = 3;
const NEIGHBOURS_HEARD = 5;
/** Below these cosines, a likeness is chance. */
const CHANCE = { terms: 0.12, meaning: 0.45 };
const PULL = { link: 1, entity: 0.1, association: 0.1, contradiction: 0.5, 'distilled-from': 0.5 };
/** Until there are too many clusters, a section joins another only if their ties average this much for each memory. */
const RELATED = 0.2;
const SAME_SUBJECT = 0.15;
const SAME_FOLDER = 0.05;

/** A line of the index or of a README that leads elsewhere. */
export function isPointer({ entry: { file, statement } }: Memory): boolean {
  return statement.links.length > 0 && (file.role === 'index' || /readme\.md$/i.test(file.path));
}

/**
 * The key of the group that a memory starts in: its scope, or its file and subject. Dated notes and pointers start
 * alone.
 */
function seedOf(memory: Memory, subject: string): string {
  const { file } = memory.entry;
  if (file.scope !== undefined) return `scope\0${file.scope}`;
  return isDiary(memory) || isPointer(memory) || !subject ? memory.id : `${file.path}\0${subject}`;
}

/** A sub-bullet, or a further sentence of a line. Neither can be archived apart from what it continues. */
function continues(memory: Memory, { entry: before }: Memory): boolean {
  const { file, statement } = memory.entry;
  return file === before.file && (statement.parents.length > 0 || statement.line <= before.statement.endLine);
}

/** Identity files are not about a topic, so they are clustered only with each other. */
function isIdentity({ entry: { file } }: Memory): boolean {
  return file.role === 'identity' && file.describes !== 'user';
}

function tiedSeeds({ nodes, near, edges, byId }: MemoryGraph, subjects: string[]): Community[] {
  const homes: Community[] = [];
  const groups = new Map<string, Memory[]>();
  let key = '';
  for (const node of nodes) {
    const before = nodes[node.index - 1];
    if (!before || !continues(node, before)) key = seedOf(node, subjects[node.index] ?? '');
    addTo(groups, key, node);
  }
  const seeds = [...groups.values()].map((members): Community => ({ members, ties: new Map() }));
  for (const seed of seeds) for (const { index } of seed.members) homes[index] = seed;
  const tie = (a: Memory | undefined, b: Memory | undefined, weight: number): void => {
    if (!a || !b || isIdentity(a) !== isIdentity(b)) return;
    const [x, y] = [homes[a.index], homes[b.index]];
    if (x && y && x !== y && weight > 0) strengthen(x, y, weight);
  };
  for (const node of nodes)
    for (const { other, cosine } of near[node.index]?.slice(0, NEIGHBOURS_HEARD) ?? []) {
      const byMeaning = node.vector ? cosine - CHANCE.meaning : 0;
      const byTerms = (node.vector ? termCosine(node.terms, other.terms) : cosine) - CHANCE.terms;
      tie(node, other, Math.max(byMeaning, byTerms));
    }
  const pulls: Partial<Record<string, number>> = PULL;
  for (const { a, b, kind } of edges) if (pulls[kind]) tie(byId.get(a), byId.get(b), pulls[kind]);
  const chain = (keyOf: (memory: Memory) => string | undefined, weight: number): void => {
    for (const [key, members] of groupBy(nodes, keyOf))
      if (key) members.forEach((member, at) => tie(member, members[at + 1], weight));
  };
  chain(({ index }) => subjects[index], SAME_SUBJECT);
  chain((memory) => (isDiary(memory) ? undefined : folderOf(memory.entry.file.path)), SAME_FOLDER);
  return seeds;
}

function strengthen(a: Community, b: Community, weight: number): void {
  const sum = (a.ties.get(b) ?? 0) + weight;
  a.ties.set(b, sum);
  b.ties.set(a, sum);
}

/** A large community has many ties by chance, so each counts for less. */
function closestTo({ ties }: Community): Community | undefined {
  let closest: Community | undefined;
  let most = 0;
  for (const [other, weight] of ties) {
    const pull = weight / other.members.length ** 0.75;
    if (pull > most) [closest, most] = [other, pull];
  }
  return closest;
}

function absorb(host: Community, guest: Community): void {
  for (const member of guest.members) host.members.push(member);
  for (const [other, weight] of guest.ties) {
    other.ties.delete(guest);
    if (other !== host) strengthen(host, other, weight);
  }
}

/**
 * The smallest group joins the one that it is closest to, until few enough are left. A memory moves only into a group
 * at least as large as its own, so this takes n log n. `loose` has what belongs nowhere.
 */
export function communitiesOf(graph: MemoryGraph, subjects: string[]): { communities: Memory[][]; loose: Memory[] } {
  const left = new Set(tiedSeeds(graph, subjects));
  const total = graph.nodes.length;
  const wanted = Math.ceil(1.5 * Math.sqrt(total));
  const bySize = groupBy(left, ({ members }) => members.length);
  const loose: Memory[] = [];
  const apart: Community[] = [];
  // Groups that stay apart are counted separately. Otherwise large groups would be merged to make room for them.
  let kept = 0;
  for (let size = 1; size <= total; size++)
    for (const community of bySize.get(size) ?? []) {
      if (
        community.members.length !== size ||
        (size >= FEWEST_MEMBERS && left.size <= Math.min(MOST_COMMUNITIES, wanted + kept))
      )
        continue;
      const host = closestTo(community);
      const isChance = !host || (community.ties.get(host) ?? 0) < RELATED * Math.sqrt(size * host.members.length);
      const isFiled = community.members.some((member) => !isDiary(member) && subjects[member.index]);
      if (isChance && size >= (isFiled ? 2 : FEWEST_MEMBERS) && left.size <= MOST_COMMUNITIES) {
        kept++;
        continue;
      }
      left.delete(community);
      if (!host) apart.push(community);
      else {
        absorb(host, community);
        addTo(bySize, host.members.length, host);
      }
    }
  // Groups without ties stay clusters of their own while the limit allows, the largest first.
  for (const community of apart.reverse()) {
    const isPerson = community.members[0]?.entry.file.scope !== undefined;
    const isWorthIt = isPerson || community.members.length >= FEWEST_MEMBERS || total <= FEWEST_MEMBERS;
    if (isWorthIt && left.size < MOST_COMMUNITIES) left.add(community);
    else for (const member of community.members) loose.push(member);
  }
  return { communities: [...left].map(({ members }) => members).sort((a, b) => b.length - a.length), loose };
}
