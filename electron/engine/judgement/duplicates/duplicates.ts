import type { Pair } from '../candidates';
import { unlessFruitless } from '../claims/memo';
import { LONGEST_READ, type Reading } from '../claims/readings';
import { findSecrets, type Secret } from '../../secrets/secrets';
import type { DuplicateGroup, Entry, SourceFile } from '../types';
import { combine } from './combine';
import { likelyRewordings, LONGEST_REWORDED } from './lookalikes';
import { paraphrases } from './paraphrases';
import { equivalentPairs } from './partners';
import { isMergeable, mayMerge } from './places';
import { restates } from './restates';
import { differInSubstance } from './substance';
import { termsOf, weigh } from './terms';

export { differInSubstance, isMergeable, mayMerge };

/** How many differently placed copies of one line are tried as its partner, which keeps a common line linear. */
const MOST_PARTNERS = 8;

function plain({ statement }: Entry): string {
  return statement.text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[.。]$/, '');
}

function createSecretCheck(): (entry: Entry) => boolean {
  const lines = new Map<SourceFile, Set<number>>();
  const linesOf = (secrets: Secret[]): Set<number> => new Set(secrets.map(({ line }) => line));
  return ({ file, statement }) => {
    const secret = lines.get(file) ?? linesOf(findSecrets(file.text));
    lines.set(file, secret);
    for (let line = statement.line; line <= statement.endLine; line++) if (secret.has(line)) return true;
    return false;
  };
}

/** Exact copies are found by their text, however common their words are. */
function copyPairs(readings: Reading[]): Pair[] {
  const earlier = new Map<string, Reading[]>();
  return readings.flatMap((reading) => {
    const text = `${reading.context.file.scope} ${plain(reading.entry)}`;
    const partners = earlier.get(text) ?? [];
    earlier.set(text, partners);
    const partner = partners.find((other) => mayMerge(other, reading));
    if (!partner && partners.length < MOST_PARTNERS) partners.push(reading);
    return partner ? [[partner, reading] satisfies Pair] : [];
  });
}

function holds(fuller: Reading, other: Reading): boolean {
  const isLong = Math.max(fuller.entry.statement.text.length, other.entry.statement.text.length) > LONGEST_READ;
  return (!isLong || plain(fuller.entry) === plain(other.entry)) && restates(fuller, other) && mayMerge(fuller, other);
}

/** The copy that the agent always loads keeps its place. Otherwise a row does, or the copy that says more. */
function keeperFirst(pair: Pair): Pair {
  const rank = (reading: Reading): number =>
    inIndex(reading) * 1000 + (reading.entry.statement.table ? 500 : 0) + weigh(termsOf(reading).own);
  return rank(pair[1]) > rank(pair[0]) ? [pair[1], pair[0]] : pair;
}

function inIndex({ context }: Reading): number {
  return Number(context.file.role === 'index');
}

function rewordedGroup(pair: Pair, isAccepted: boolean): DuplicateGroup | null {
  const [a, b] = pair;
  if (pair.some(({ tokens }) => tokens.length > LONGEST_REWORDED)) return null;
  const isWordForWord = paraphrases(a, b);
  if (!(isAccepted || isWordForWord) || differInSubstance(a, b) || !(mayMerge(a, b) || mayMerge(b, a))) return null;
  return groupOf(pair, !isWordForWord);
}

function paraphrasedGroup(a: Reading, b: Reading): DuplicateGroup | null {
  return rewordedGroup([a, b], false);
}

/** Two paraphrases, with the wording for each one's place. Null if neither can take what the other says. */
export function groupOf(pair: Pair, inOtherWords: boolean): DuplicateGroup | null {
  const [keeper, other] = keeperFirst(pair);
  const [wording, reversed] = [combine(keeper, other, inOtherWords), combine(other, keeper, inOtherWords)];
  const entries = pair.toSorted((x, y) => x.id - y.id).flatMap(({ entry, repeats }) => [entry, ...repeats]);
  const otherwise = reversed === null ? undefined : { fullest: other.entry, wording: reversed };
  if (wording === null) return otherwise ? { entries, identical: false, ...otherwise } : null;
  return { entries, fullest: keeper.entry, identical: false, wording, ...(otherwise && { otherwise }) };
}

/**
 * Every member of a group is checked against its fullest, so that nothing is merged through a chain of near misses.
 * `accepted` are pairs that a fitted model holds to mean the same, best first. They pass the same guards as any other.
 */
export function findDuplicates(
  readings: Reading[],
  candidates: Pair[],
  accepted: Pair[] = likelyRewordings(readings),
): DuplicateGroup[] {
  const mergeable = new Set(readings.filter(isMergeable));
  const holdsSecret = createSecretCheck();
  const held = new Map<Reading, Set<Reading>>();
  for (const reading of mergeable) if (reading.repeats.length > 0) held.set(reading, new Set());
  for (const [a, b] of [...copyPairs([...mergeable]), ...candidates]) {
    if (!mergeable.has(a) || !mergeable.has(b)) continue;
    if (holds(a, b)) held.set(a, (held.get(a) ?? new Set<Reading>()).add(b));
    if (holds(b, a)) held.set(b, (held.get(b) ?? new Set<Reading>()).add(a));
  }

  const taken = new Set<Reading>();
  const groups: DuplicateGroup[] = [];
  const fullestFirst = [...held.keys()].sort(
    (a, b) => b.norms.size - a.norms.size || inIndex(b) - inIndex(a) || a.id - b.id,
  );
  for (const fullest of fullestFirst) {
    if (taken.has(fullest) || holdsSecret(fullest.entry)) continue;
    const members = new Set([fullest]);
    for (const member of members) {
      taken.add(member);
      for (const next of held.get(member) ?? []) {
        if (!taken.has(next) && !members.has(next) && !holdsSecret(next.entry) && holds(fullest, next))
          members.add(next);
      }
    }
    const entries = [...members].sort((a, b) => a.id - b.id).flatMap(({ entry, repeats }) => [entry, ...repeats]);
    const identical = [...members].every(({ entry }) => plain(entry) === plain(fullest.entry));
    if (entries.length > 1) groups.push({ entries, fullest: fullest.entry, identical });
    else taken.delete(fullest);
  }

  const isFree = (reading: Reading): boolean => mergeable.has(reading) && !taken.has(reading);
  for (const [index, pair] of [...accepted, ...candidates, ...equivalentPairs([...mergeable])].entries()) {
    if (!pair.every(isFree)) continue;
    const group =
      index < accepted.length ? rewordedGroup(pair, true) : unlessFruitless('rewording', ...pair, paraphrasedGroup);
    if (!group || group.entries.some(holdsSecret)) continue;
    groups.push(group);
    for (const reading of pair) taken.add(reading);
  }
  return groups;
}
