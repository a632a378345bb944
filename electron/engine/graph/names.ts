import { shorten } from '@shared/wording';
import { isDiary } from './echoes';
import type { Memory, MemoryGraph } from './types';

const LONGEST_PART = 36;
const TERMS_IN_NAME = 3;
/** The shares of a community that a subject must cover to name it, and to be named beside another. */
const COVERS = { first: 0.15, second: 0.2 };
/** A journal's headings say less than those of long-term memory. */
const DIARY_WEIGHT = 0.6;

function tally(weighted: [string, number][]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const [key, weight] of weighted) sums.set(key, (sums.get(key) ?? 0) + weight);
  return sums;
}

function ranked(sums: Iterable<[string, number]>): [string, number][] {
  return [...sums].sort((a, b) => b[1] - a[1]);
}

function termsIn(members: Memory[]): Map<string, number> {
  const holders = new Map<string, number>();
  for (const { terms } of members) for (const term of terms.keys()) holders.set(term, (holders.get(term) ?? 0) + 1);
  return holders;
}

/** Names each community differently: by the subjects that its members are filed under, or else by its own terms. */
export function namesOf(communities: Memory[][], subjects: string[], graph: MemoryGraph, reserved: string): string[] {
  const everywhere = termsIn(graph.nodes);
  const taken = new Set([reserved.toLowerCase()]);
  return communities.map((members) => {
    const terms = ranked(
      Array.from(termsIn(members), ([term, held]) => [term, (held - 0.9) * (held / (everywhere.get(term) ?? held))]),
    );
    const filed = ranked(tally(members.map((each) => [subjects[each.index] ?? '', isDiary(each) ? DIARY_WEIGHT : 1])));
    const titles = filed
      .filter(([subject]) => subject)
      .filter(([, weight], at) => at < 2 && weight / members.length >= (at ? COVERS.second : COVERS.first))
      .map(([subject]) => shorten(subject, LONGEST_PART));
    const words: string[] = [];
    for (const [term] of terms) {
      const topic = graph.vocabulary.topicOf(term);
      if (topic !== undefined) words.push(shorten(topic, LONGEST_PART));
      if (words.length === 2 * TERMS_IN_NAME) break;
    }
    const base = titles.join(' · ') || listed(words.slice(0, TERMS_IN_NAME)) || 'Notes';
    const further = words.filter((word) => !base.toLowerCase().includes(word.toLowerCase()));
    let name = base;
    for (let tried = 0; taken.has(name.toLowerCase()); tried++) name = `${base}: ${further[tried] ?? tried + 2}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

function listed(words: string[]): string {
  const list = words.join(/\p{Script=Han}/u.test(words.join('')) ? '、' : ', ');
  return list.charAt(0).toUpperCase() + list.slice(1);
}
