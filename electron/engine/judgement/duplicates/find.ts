import { TermIndex } from '../../text/term-index';
import type { ParsedEntry } from '../parsed-entries';
import type { DuplicateGroup } from '../types';
import { haveOneSubject, isMergeable, keepsMarks } from './guards';

/** How many fuller lines are tried for one statement, which keeps a common line linear. */
const MOST_CANDIDATES = 12;
const MOST_CHECKED = 20;

interface Group {
  fullest: ParsedEntry;
  members: ParsedEntry[];
}

export function groupOf({ fullest, members }: Group): DuplicateGroup {
  const entries = members.map(({ file, statement }) => ({ file, statement }));
  return {
    entries,
    fullest: entries[members.indexOf(fullest)] ?? fullest,
    identical: members.every(({ statement }) => statement.raw === fullest.statement.raw),
  };
}

function takes({ fullest, members }: Group, entry: ParsedEntry): boolean {
  const agrees = (member: ParsedEntry): boolean => haveOneSubject(member, entry);
  return keepsMarks(fullest, entry) && members.slice(0, MOST_CHECKED).every(agrees);
}

/** Statements with the same words, and those that another opens with. Each is held against the fullest of its group. */
export function findDuplicates(entries: ParsedEntry[]): DuplicateGroup[] {
  const places = new Map(entries.filter(isMergeable).map((entry, at) => [entry, at]));
  const size = ({ essence, statement }: ParsedEntry): number => essence.weight * 1e4 + statement.raw.length;
  const byWords = new TermIndex<Group>();
  const groups: Group[] = [];
  for (const entry of [...places.keys()].sort((a, b) => size(b) - size(a))) {
    const { wholes, openings } = entry.essence;
    const candidates = wholes.flatMap((words) => byWords.holders(words).slice(-MOST_CANDIDATES));
    const home = candidates.find((group) => takes(group, entry));
    if (home) home.members.push(entry);
    else {
      const group = { fullest: entry, members: [entry] };
      groups.push(group);
      byWords.add(group, [...wholes, ...openings]);
    }
  }
  const inOrder = (a?: ParsedEntry, b?: ParsedEntry): number =>
    a && b ? (places.get(a) ?? 0) - (places.get(b) ?? 0) : 0;
  return groups
    .filter(({ members }) => members.length > 1)
    .map((group) => ({ ...group, members: group.members.sort(inOrder) }))
    .sort((a, b) => inOrder(a.members[0], b.members[0]))
    .map(groupOf);
}
