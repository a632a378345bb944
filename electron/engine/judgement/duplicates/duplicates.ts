import type { Pair } from '../candidates';
import { isContent } from '../claims/claims';
import { LONGEST_READ, type Reading } from '../claims/readings';
import { shareSubject, underOwnSubjects } from '../claims/subjects';
import { totalWeight } from '../claims/tokens';
import { findSecrets, type Secret } from '../secrets';
import type { DuplicateGroup, Entry, SourceFile } from '../types';
import { combine } from './combine';
import { paraphrases } from './paraphrases';
import { equivalentPairs } from './partners';
import { restates } from './restates';
import { differInSubstance } from './substance';
import { termsOf, weigh } from './terms';

export { differInSubstance };

/** How many differently placed copies of one line are tried as its partner, which keeps a common line linear. */
const MOST_PARTNERS = 8;
/** In tokens. A longer statement says too much for another to say the same in other words. */
const LONGEST_REWORDED = 80;
const NUMBERED = /\d[.)]\s+$/;

function plain({ statement }: Entry): string {
  return statement.text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[.。]$/, '');
}

/** A link that opens a line or fills a row's first cell, with or without a hook. */
function isNavigation({ statement }: Entry): boolean {
  const [link] = statement.links.filter(({ target }) => !/^\w+:\/\//.test(target));
  if (!link) return false;
  const before = statement.raw.slice(0, link.whole.start - statement.start);
  const after = statement.raw.slice(link.whole.end - statement.start);
  return !/\p{L}/u.test(before) || (before.length <= 40 && !/\p{L}/u.test(after));
}

/** Whether a statement could be merged at all. Any level of analysis asks this first. */
export function isMergeable({ entry, tokens }: Reading): boolean {
  const { file, statement } = entry;
  if (file.role !== 'index' && file.role !== 'store') return false;
  if (statement.hasChildren || statement.kind === 'description' || statement.speaker || /[:：]$/.test(statement.text))
    return false;
  return !isNavigation(entry) && totalWeight(tokens.filter(isContent)) >= 2;
}

/** Whether two mergeable statements that say the same may stand for each other, given where they are. */
export function mayMerge(a: Reading, b: Reading): boolean {
  const [x, y] = [a.entry, b.entry];
  if (x.file.scope !== y.file.scope || x.statement.checked !== y.statement.checked) return false;
  if (a.context !== b.context) {
    // A step belongs to its procedure, a tick to its checklist, an event to its day, and a rule to its condition.
    const isStep = ({ file, statement }: Entry): boolean =>
      NUMBERED.test(file.text.slice(statement.extent.start, statement.start));
    if ((isStep(x) && isStep(y)) || x.statement.checked !== undefined) return false;
    if (a.context.denies !== b.context.denies || a.context.status?.cue.state !== b.context.status?.cue.state)
      return false;
    if (a.context.qualifiers.size + b.context.qualifiers.size > 0) return false;
    if (
      [a, b].every(({ context }) => context.labels.some((label) => label.dated)) &&
      (a.qualifiers.has('episode') || a.claims.some(({ values, state }) => values.length > 0 || state))
    )
      return false;
  }
  const targets = ({ statement }: Entry): string[] =>
    statement.links.map(({ target }) => target.split('/').at(-1) ?? '');
  if (targets(x).join() !== targets(y).join()) return false;
  const key =
    a.claims[0]?.answersKey && b.claims[0]?.answersKey && totalWeight(b.tokens.filter(isContent)) < 6
      ? b.claims[0].key
      : null;
  if (key && underOwnSubjects(a, b)) return false;
  return shareSubject(a, b, key ?? b.tokens.filter(isContent), key !== null);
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
  const isLong = [fuller, other].some(({ entry }) => entry.statement.text.length > LONGEST_READ);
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
  if (!(isAccepted || paraphrases(a, b)) || differInSubstance(a, b) || !(mayMerge(a, b) || mayMerge(b, a))) return null;
  const [keeper, other] = keeperFirst(pair);
  const [wording, reversed] = [combine(keeper, other, isAccepted), combine(other, keeper, isAccepted)];
  const entries = pair.toSorted((x, y) => x.id - y.id).flatMap(({ entry, repeats }) => [entry, ...repeats]);
  const otherwise = reversed === null ? undefined : { fullest: other.entry, wording: reversed };
  if (wording === null) return otherwise ? { entries, identical: false, ...otherwise } : null;
  return { entries, fullest: keeper.entry, identical: false, wording, ...(otherwise && { otherwise }) };
}

/**
 * Every member of a group is checked against its fullest, so that nothing is merged through a chain of near misses.
 * `accepted` are pairs that another level holds to mean the same, best first. They pass the same guards as any other.
 */
export function findDuplicates(readings: Reading[], candidates: Pair[], accepted: Pair[] = []): DuplicateGroup[] {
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
    const group = pair.every(isFree) && rewordedGroup(pair, index < accepted.length);
    if (!group || group.entries.some(holdsSecret)) continue;
    groups.push(group);
    for (const reading of pair) taken.add(reading);
  }
  return groups;
}
