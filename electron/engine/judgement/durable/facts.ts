import { plainText } from '../../documents/inline';
import type { Reading } from '../claims/readings';
import type { Conflict, Corpus, DurableFact } from '../types';
import type { FactCandidate } from './candidates';
import { covers, GistIndex, gistOf, gistOfReading, mayCover, vocabularyOf, type Gist } from './gist';
import { overturned } from './overturned';

/** A candidate is a fact from this score up. */
export const DURABLE_FROM = 1;

interface Group {
  /** The first gives the wording. */
  members: FactCandidate[];
  gist: Gist;
}

/** One group for all the lines that say the same, worded by the fullest. */
function groupsOf(candidates: FactCandidate[]): Group[] {
  const worded = candidates.map((candidate) => ({ candidate, gist: gistOf(plainText(candidate.text)) }));
  const index = new GistIndex<Group>();
  const groups: Group[] = [];
  for (const { candidate, gist } of worded.sort((a, b) => b.gist.words.length - a.gist.words.length)) {
    const { scope } = candidate.reading.entry.file;
    const same = index
      .near(gist)
      .find((group) => group.members[0]?.reading.entry.file.scope === scope && covers(group.gist, gist));
    if (same) same.members.push(candidate);
    else {
      const group = { members: [candidate], gist };
      index.add(group, gist);
      groups.push(group);
    }
  }
  return groups;
}

/** Whether long-term memory says something already. A line that was struck out there is not brought back either. */
function createMemoryCheck(corpus: Corpus, readings: Reading[]): (text: string, gist: Gist) => boolean {
  const stored = corpus.files.filter(({ role }) => role !== 'journal');
  const verbatim = new Set(stored.flatMap(({ document }) => document.statements.map(({ text }) => text)));
  const index = new GistIndex<Reading>();
  for (const reading of readings) if (reading.longTerm) index.add(reading, vocabularyOf(reading));
  return (text, gist) =>
    verbatim.has(plainText(text)) ||
    index.near(gist).some((known) => mayCover(vocabularyOf(known), gist) && covers(gistOfReading(known), gist));
}

/** Cuts scored candidates down to what is worth adding: durable, still true, undisputed, and not yet said. */
export function selectFacts(
  candidates: FactCandidate[],
  corpus: Corpus,
  readings: Reading[],
  conflicts: Conflict[],
): DurableFact[] {
  const durable = candidates.filter(({ score }) => score >= DURABLE_FROM);
  if (durable.length === 0) return [];
  const stale = overturned(new Set(durable.map(({ reading }) => reading)), readings, corpus.today);
  const sides = conflicts.flatMap(({ a, b }) => [a, b]);
  const disputed = new Set(sides.flatMap(({ entry, copies }) => [entry, ...copies]));
  const isSaid = createMemoryCheck(corpus, readings);
  const position = ({ members }: Group): number => members[0]?.reading.id ?? 0;

  return groupsOf(durable.filter(({ reading }) => !stale.has(reading.entry)))
    .sort((a, b) => position(a) - position(b))
    .flatMap(({ members, gist }) => {
      const [first] = members;
      const entries = members.flatMap(({ reading }) => [reading.entry, ...reading.repeats]);
      if (!first || entries.some((entry) => disputed.has(entry)) || isSaid(first.text, gist)) return [];
      return [{ entries, text: first.text, kind: first.kind, why: first.why }];
    });
}
