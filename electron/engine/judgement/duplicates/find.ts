import { connected, groupBy } from '../../collections';
import { TermIndex } from '../../text/term-index';
import type { ParsedCorpus, ParsedEntry } from '../parsed-entries';
import type { DuplicateGroup, Entry, SourceFile } from '../types';
import { haveOneSubject, isMergeable, keepsMarks } from './guards';

/** The most groups that one statement is compared with, so that a common line does not take quadratic time. */
const MOST_CANDIDATES = 12;
const MOST_CHECKED = 20;

interface Group {
  fullest: ParsedEntry;
  members: ParsedEntry[];
}

export function groupOf(members: Entry[], fullestAt: number): DuplicateGroup {
  const entries = members.map(({ file, statement }) => ({ file, statement }));
  const fullest = entries[fullestAt];
  if (!fullest) throw new Error('A group of duplicates lacks its fullest member.');
  return { entries, fullest, identical: entries.every(({ statement }) => statement.raw === fullest.statement.raw) };
}

function takes({ fullest, members }: Group, entry: ParsedEntry): boolean {
  const agrees = (member: ParsedEntry): boolean => haveOneSubject(member, entry);
  return keepsMarks(fullest, entry) && members.slice(0, MOST_CHECKED).every(agrees);
}

/** Holds each statement against the fullest of a group. Both the groups and their members are in the given order. */
function groupsAmong(entries: ParsedEntry[]): Group[] {
  const size = ({ essence, statement }: ParsedEntry): number => essence.weight * 1e4 + statement.raw.length;
  const byWords = new TermIndex<Group>();
  const homes = new Map<ParsedEntry, Group>();
  for (const entry of entries.toSorted((a, b) => size(b) - size(a))) {
    const { wholes, openings } = entry.essence;
    const candidates = wholes.flatMap((words) => byWords.holders(words).slice(-MOST_CANDIDATES));
    const home = candidates.find((group) => takes(group, entry)) ?? { fullest: entry, members: [] };
    if (home.members.push(entry) === 1) byWords.add(home, [...wholes, ...openings]);
    homes.set(entry, home);
  }
  return [...groupBy(entries, (entry) => homes.get(entry))].flatMap(([home, members]) =>
    home && members.length > 1 ? { fullest: home.fullest, members } : [],
  );
}

/** A statement that could be merged, with the wordings by which it meets others. */
interface Mergeable {
  file: SourceFile;
  index: number;
  wordings: string[];
}

function mergeablesIn(parsed: ParsedCorpus, file: SourceFile): Mergeable[] {
  if (file.role === 'journal') return [];
  const filed = parsed.corpus.cache.get(['wordings', parsed.basisOf(file)], () =>
    parsed
      .entriesIn(file)
      .filter(isMergeable)
      .map(({ index, essence }): [number, string[]] => [index, [...essence.wholes, ...essence.openings]]),
  );
  return filed.map(([index, wordings]) => ({ file, index, wordings }));
}

/** The groups among statements that share wordings, each as its fullest and its members, by their places in `alike`. */
function rulingOn(parsed: ParsedCorpus, alike: Mergeable[]): [fullest: number, members: number[]][] {
  const basis = alike.flatMap(({ file, index }) => [parsed.basisOf(file), index]);
  return parsed.corpus.cache.get(['duplicates', ...basis], () => {
    const entries = alike.flatMap(({ file, index }) => parsed.entry(file, index) ?? []);
    const places = new Map(entries.map((entry, place) => [entry, place]));
    const placeOf = (entry: ParsedEntry): number => places.get(entry) ?? 0;
    return groupsAmong(entries).map(({ fullest, members }) => [placeOf(fullest), members.map(placeOf)]);
  });
}

/** Statements with the same words, and those that another opens with, in the corpus's order. */
export function findDuplicates(parsed: ParsedCorpus): DuplicateGroup[] {
  const all = parsed.corpus.files.flatMap((file) => mergeablesIn(parsed, file));
  const byFirst = new Map<Mergeable | undefined, DuplicateGroup>();
  for (const alike of connected(all, ({ wordings }) => wordings)) {
    for (const [fullest, members] of alike.length > 1 ? rulingOn(parsed, alike) : []) {
      const entries = members.flatMap((place) => alike[place] ?? []);
      const found = entries.map(({ file, index }) => parsed.statementAt(file.path, index));
      byFirst.set(entries[0], groupOf(found, members.indexOf(fullest)));
    }
  }
  return all.flatMap((each) => byFirst.get(each) ?? []);
}
