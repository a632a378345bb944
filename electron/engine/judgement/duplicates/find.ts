import { addTo } from '../../collections';
import type { Reading } from '../readings';
import type { DuplicateGroup } from '../types';
import { haveOneSubject, isMergeable, keepsMarks } from './guards';

/** How many fuller lines are tried for one statement, which keeps a common line linear. */
const MOST_CANDIDATES = 12;
const MOST_CHECKED = 20;

interface Group {
  fullest: Reading;
  members: Reading[];
}

export function groupOf({ fullest, members }: Group): DuplicateGroup {
  const entries = members.map(({ file, statement }) => ({ file, statement }));
  return {
    entries,
    fullest: entries[members.indexOf(fullest)] ?? fullest,
    identical: members.every(({ statement }) => statement.raw === fullest.statement.raw),
  };
}

function takes({ fullest, members }: Group, reading: Reading): boolean {
  const agrees = (member: Reading): boolean => haveOneSubject(member, reading);
  return keepsMarks(fullest, reading) && members.slice(0, MOST_CHECKED).every(agrees);
}

/** Statements with the same words, and those that another opens with. Each is held against the fullest of its group. */
export function findDuplicates(readings: Reading[]): DuplicateGroup[] {
  const places = new Map(readings.filter(isMergeable).map((reading, at) => [reading, at]));
  const size = ({ essence, statement }: Reading): number => essence.weight * 1e4 + statement.raw.length;
  const byWords = new Map<string, Group[]>();
  const groups: Group[] = [];
  for (const reading of [...places.keys()].sort((a, b) => size(b) - size(a))) {
    const { wholes, openings } = reading.essence;
    const candidates = wholes.flatMap((words) => byWords.get(words)?.slice(-MOST_CANDIDATES) ?? []);
    const home = candidates.find((group) => takes(group, reading));
    if (home) home.members.push(reading);
    else {
      const group = { fullest: reading, members: [reading] };
      groups.push(group);
      for (const words of new Set([...wholes, ...openings])) addTo(byWords, words, group);
    }
  }
  const inOrder = (a?: Reading, b?: Reading): number => (a && b ? (places.get(a) ?? 0) - (places.get(b) ?? 0) : 0);
  return groups
    .filter(({ members }) => members.length > 1)
    .map((group) => ({ ...group, members: group.members.sort(inOrder) }))
    .sort((a, b) => inOrder(a.members[0], b.members[0]))
    .map(groupOf);
}
