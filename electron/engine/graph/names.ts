import { shorten } from '@shared/wording';
import { groupBy } from '../collections';
import { isPointer } from './communities';
import { isDiary } from './echoes';
import type { Memory, MemoryGraph } from './types';

export interface Cluster {
  name: string;
  members: Memory[];
}

const LONGEST = { whole: 30, title: 48, name: 56 };
/**
 * The least share of a community's members that must have: its heading (`first`), a second heading for its name
 * (`second`), a common name (`name`), or a common first word (`opening`).
 */
const COVERS = { first: 0.15, second: 0.2, name: 0.5, opening: 0.75 };
/** A journal line's or a pointer's heading says less about its subject, so it counts for less. */
const WEIGHT = { diary: 0.6, pointer: 0.3 };
const FEWEST_SHARING = 3;
const LOOSE = 'Other notes';
const OTHER = /^other (?:journal )?notes\b/i;

function ranked(weighted: [string, number][]): [string, number][] {
  const sums = new Map<string, number>();
  for (const [key, weight] of weighted) if (key) sums.set(key, (sums.get(key) ?? 0) + weight);
  return [...sums].sort((a, b) => b[1] - a[1]);
}

/** The subjects that its members are filed under, with the share of each. */
function filedUnder(members: Memory[], subjects: string[]): [string, number][] {
  const weightOf = (memory: Memory): number =>
    isDiary(memory) ? WEIGHT.diary : isPointer(memory) ? WEIGHT.pointer : 1;
  return ranked(members.map((memory) => [subjects[memory.index] ?? '', weightOf(memory) / members.length]));
}

/** A person, product or place that half of them name, or else the word that nearly all of them open with. */
function sharedBy(members: Memory[], { vocabulary }: MemoryGraph): string | undefined {
  const commonest = (keys: string[], share: number): string | undefined => {
    const [key, holders = 0] = ranked(keys.map((each) => [each, 1]))[0] ?? [];
    return holders >= Math.max(FEWEST_SHARING, members.length * share) ? key : undefined;
  };
  const names = members.flatMap(({ entities }) => entities);
  const openings = members.map(({ terms: [first] }) => vocabulary.topicOf(first?.[0] ?? '') ?? '');
  const subject = commonest(names, COVERS.name) ?? commonest(openings, COVERS.opening);
  return subject && subject.charAt(0).toUpperCase() + subject.slice(1);
}

/** Groups the memories that have no subject by the kind of file that they are in. Small groups go together. */
function shelvesOf(memories: Memory[]): Cluster[] {
  const shelfOf = (memory: Memory): string => {
    const { role, path } = memory.entry.file;
    return isDiary(memory) ? 'Other journal notes' : role === 'index' ? `${LOOSE} in ${path}` : LOOSE;
  };
  const kept = groupBy(memories, shelfOf);
  const shelves = groupBy(kept, ([name, members]) => (members.length >= FEWEST_SHARING ? name : LOOSE));
  return Array.from(shelves, ([name, parts]) => ({ name, members: parts.flatMap(([, members]) => members) }));
}

/** A long title loses its brackets, then what follows a dash, and only then its last words. */
function brief(title: string): string {
  const bare = title.replace(/\s*[(（][^()（）]*[)）]/g, '') || title;
  const head = bare.replace(/(?<=.{12})\s[—–-]\s.*/, '');
  return [title, bare].find(({ length }) => length <= LONGEST.whole) ?? shorten(head, LONGEST.title);
}

/**
 * Each is named after the heading or title that its members are filed under, or else the one subject that they share.
 * Communities about the same subject become one cluster, and one about nothing joins the `loose`. The largest is first.
 */
export function clustersOf(
  communities: Memory[][],
  loose: Memory[],
  subjects: string[],
  graph: MemoryGraph,
): Cluster[] {
  const led = communities.map((members) => {
    const [title, share = 0] = filedUnder(members, subjects)[0] ?? [];
    const lead = (share >= COVERS.first ? title : (sharedBy(members, graph) ?? title)) ?? '';
    return { members, lead: OTHER.test(lead) ? '' : lead };
  });
  const same = groupBy(led, ({ lead }) => lead.toLowerCase());
  const unnamed = [...loose, ...(same.get('') ?? []).flatMap(({ members }) => members)];
  same.delete('');
  const shelves = shelvesOf(unnamed);
  const named = Array.from(same.values(), (group) => ({
    lead: group[0]?.lead ?? '',
    members: group.flatMap(({ members }) => members),
  })).sort((a, b) => b.members.length - a.members.length);

  const taken = new Set([...same.keys(), ...shelves.map(({ name }) => name.toLowerCase())]);
  const claim = (name: string): boolean => !taken.has(name.toLowerCase()) && Boolean(taken.add(name.toLowerCase()));
  const firsts = named.map(({ lead }) => (claim(brief(lead)) ? brief(lead) : lead));
  const clusters = named.map(({ lead, members }, at) => {
    const first = firsts[at] ?? lead;
    const [title = '', share = 0] = filedUnder(members, subjects).find(([subject]) => subject !== lead) ?? [];
    const both = `${first} · ${brief(title)}`;
    const isPair = share >= COVERS.second && both.length <= LONGEST.name && claim(brief(title)) && claim(both);
    return { name: isPair ? both : first, members };
  });
  return [...clusters, ...shelves];
}
