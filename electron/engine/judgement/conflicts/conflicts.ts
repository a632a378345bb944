import type { Day } from '../../documents/types';
import type { Pair } from '../candidates';
import { isContent } from '../claims/claims';
import { datingOf } from '../dating';
import type { Reading } from '../claims/readings';
import type { Token } from '../../text/tokens';
import type { Conflict, ConflictSide } from '../types';
import { compare, type Clash } from './compare';
import { differingParts, natureOf, recommend } from './explain';
import { has } from './frames';
import { CONFLICT_MODEL, reviewed } from './learned/review';

/** A statement that seems to contradict this many different values is one of a list, not a fact with one value. */
const MOST_RIVALS = 2;
const ROLE_ORDER = ['index', 'identity', 'store', 'journal'];

function valueOf(tokens: Token[]): string {
  return tokens.map((token) => token.cue.state ?? token.norm).join(' ');
}

/** The always-loaded side comes first, and a journal's last. */
function oriented(clash: Clash): Clash {
  const { a, b, difference } = clash;
  if (ROLE_ORDER.indexOf(a.context.file.role) <= ROLE_ORDER.indexOf(b.context.file.role)) return clash;
  return {
    ...clash,
    a: b,
    b: a,
    difference: { ...difference, a: difference.b, b: difference.a },
    key: clash.key.length > 0 ? (b.claims[0]?.key ?? []) : [],
  };
}

/** Leaves out journal lines that a later one has overtaken, or that are older than the statement they clash with. */
function stillCurrent(clashes: Clash[], agreements: Pair[], today: Day): Clash[] {
  const moment = ({ entry }: Reading): string =>
    `${datingOf(entry, today)?.day ?? ''} ${entry.file.path} ${String(entry.statement.line).padStart(7)}`;
  const firm = clashes.filter(({ difference }) => difference.confidence === 'likely').map(({ a, b }): Pair => [a, b]);
  const contested = new Set(clashes.map(({ a }) => a));
  const lastWord = new Map<Reading, string>();
  for (const pair of [...firm, ...agreements]) {
    const [statement, line] = pair[0].longTerm ? pair : [pair[1], pair[0]];
    if (line.longTerm || !contested.has(statement)) continue;
    if (moment(line) > (lastWord.get(statement) ?? '')) lastWord.set(statement, moment(line));
  }
  return clashes.filter(({ a, b, difference }) => {
    if (b.longTerm) return true;
    // The statement already knows the journal's value as its old one.
    const known = a.claims.some(({ former }) => difference.b.some((token) => has(former, token)));
    if (known && !b.qualifiers.has('change')) return false;
    const [written, logged] = [datingOf(a.entry, today), datingOf(b.entry, today)];
    if (written?.reliable && logged && written.day > logged.day) return false;
    return moment(b) >= (lastWord.get(a) ?? '');
  });
}

function withoutLists(clashes: Clash[]): Clash[] {
  const rivals = new Map<Reading, Set<string>>();
  for (const { a, b, difference } of clashes) {
    rivals.set(a, (rivals.get(a) ?? new Set<string>()).add(valueOf(difference.b)));
    rivals.set(b, (rivals.get(b) ?? new Set<string>()).add(valueOf(difference.a)));
  }
  return clashes.filter(({ a, b }) => Math.max(rivals.get(a)?.size ?? 0, rivals.get(b)?.size ?? 0) <= MOST_RIVALS);
}

/** Weighed evidence is firm only where neither statement has a better match. */
function bestMatches(clashes: Clash[]): Clash[] {
  const best = new Map<Reading, number>();
  for (const { a, b, difference, weight = Infinity } of clashes) {
    if (difference.confidence === 'likely')
      for (const side of [a, b]) best.set(side, Math.max(weight, best.get(side) ?? 0));
  }
  return clashes.map((clash) => {
    const { a, b, difference, weight = Infinity } = clash;
    const outdone = weight < Math.max(best.get(a) ?? 0, best.get(b) ?? 0);
    return outdone ? { ...clash, difference: { ...difference, confidence: 'possible' } } : clash;
  });
}

interface Row {
  clash: Clash;
  a: Set<Reading>;
  b: Set<Reading>;
}

/** Clashes over the same two values that share a statement, or its wording, are one row. */
function rowsOf(clashes: Clash[]): Row[] {
  const rows: Row[] = [];
  const placed = new Map<string, { own: Set<Reading>; other: Set<Reading> }>();
  const place = (reading: Reading, own: Token[], other: Token[]): string => {
    const words = reading.tokens.filter(isContent);
    const identity = words.length > 3 ? valueOf(words) : reading.id;
    return `${reading.context.file.scope}|${identity}|${valueOf(own)}|${valueOf(other)}`;
  };
  for (const clash of clashes) {
    const { a, b, difference } = clash;
    const [placeA, placeB] = [place(a, difference.a, difference.b), place(b, difference.b, difference.a)];
    const [knownA, knownB] = [placed.get(placeA), placed.get(placeB)];
    const sideA = knownA?.own ?? knownB?.other ?? new Set();
    const sideB = knownA?.other ?? knownB?.own ?? new Set();
    if (!knownA && !knownB) rows.push({ clash, a: sideA, b: sideB });
    // A doubtful match must not ride along as a copy in a firm row, where it would be corrected unseen.
    else if (difference.confidence === 'possible') continue;
    placed.set(placeA, { own: sideA.add(a), other: sideB.add(b) });
    placed.set(placeB, { own: sideB, other: sideA });
  }
  return rows;
}

function conflictOf({ clash, a, b }: Row, today: Day): Conflict {
  const { difference } = clash;
  const [datingA, datingB] = [datingOf(clash.a.entry, today), datingOf(clash.b.entry, today)];
  const sideOf = (reading: Reading, all: Set<Reading>, tokens: Token[], date: Day | undefined): ConflictSide => ({
    entry: reading.entry,
    copies: [...all].flatMap(({ entry, repeats }) => [entry, ...repeats]).filter((entry) => entry !== reading.entry),
    date: date ?? null,
    differs: differingParts(reading, tokens, difference.kind),
  });
  const sides = [
    sideOf(clash.a, a, difference.a, datingA?.day),
    sideOf(clash.b, b, difference.b, datingB?.day),
  ] as const;
  const inOnePlace = ({ differs, entry }: ConflictSide): boolean =>
    differs.length === 1 && entry.statement.raw.split(differs[0] ?? '').length === 2;
  // Between statements that are worded differently, a value fits only where it is written the same way.
  const formOf = ({ differs }: ConflictSide): string => differs.join().replace(/\d[\d,.]*/g, '0');
  const tellsOfChange = [clash.a, clash.b].some(({ claims }) => claims.some(({ former }) => former.length > 0));
  const swappable =
    (difference.kind === 'value' || difference.kind === 'name') &&
    sides.every(inOnePlace) &&
    (clash.weight === undefined || (difference.kind === 'value' && formOf(sides[0]) === formOf(sides[1]))) &&
    !tellsOfChange &&
    ![...difference.a, ...difference.b].some(({ shape }) => shape === 'schedule');
  return {
    a: sides[0],
    b: sides[1],
    nature: natureOf(clash),
    ...recommend(clash, datingA, datingB),
    confidence: difference.confidence,
    swappable,
  };
}

/** Turns clashes, however they were found, into the rows of the table: the likely ones first. */
export function conflictsFrom(clashes: Clash[], agreements: Pair[], today: Day): Conflict[] {
  const current = bestMatches(stillCurrent(clashes.map(oriented), agreements, today)).sort(
    (x, y) => x.a.id - y.a.id || x.b.id - y.b.id,
  );
  const rank = ({ a }: Clash): number => ROLE_ORDER.indexOf(a.context.file.role);
  current.sort((x, y) => rank(x) - rank(y));
  const likely = withoutLists(current.filter(({ difference }) => difference.confidence === 'likely'));
  const possible = withoutLists(current.filter(({ difference }) => difference.confidence === 'possible'));
  return rowsOf([...likely, ...possible]).map((row) => conflictOf(row, today));
}

export function findConflicts(readings: Reading[], pairs: Pair[], today: Day, model = CONFLICT_MODEL): Conflict[] {
  const clashes: Clash[] = [];
  const agreements: Pair[] = [];
  for (const pair of pairs) {
    const outcome = compare(...pair);
    if (outcome === 'agree') agreements.push(pair);
    else if (outcome) clashes.push(outcome);
  }
  return conflictsFrom(reviewed(clashes, readings, model), agreements, today);
}
