import { SIDE_LETTERS } from '@shared/decisions';
import { addTo, claim as take, groupBy } from '../../collections';
import type { Day } from '../../documents/types';
import { exclude } from '../claims/claim';
import { datingOf, momentOf } from '../dating';
import type { ParsedEntry } from '../parsed-entries';
import type { Contradiction } from '../types';
import { contradictionOf } from './explain';
import { type Claimed, type Confidence, type ContestedFact, framesOf, sameFact } from './same-fact';
import { outdatedSummaries } from './summaries';

/** A property that more things than this have is a field of a form. It is compared only under its own subject. */
const MOST_SUBJECTS = 12;
/** A figure that the records give more values than this is measured again and again. */
const MOST_RECORDED = 2;
/** With more values than this, lines are likely a list. Each side needs a letter, which is the limit for a row. */
const MOST_LIKELY_SIDES = 6;
const MOST_SIDES = SIDE_LETTERS.length;

function framesIn(entries: ParsedEntry[]): Map<string, Claimed[]> {
  const frames = new Map<string, [ParsedEntry, Claimed['claim']][]>();
  for (const kind of ['standing', 'record']) {
    for (const entry of entries) {
      if (entry.kind !== kind || entry.context.isLimited) continue;
      const { context, file } = entry;
      for (const claim of entry.claims) {
        for (const frame of framesOf({ claim, context, file })) {
          if (kind === 'standing' || frames.has(frame)) addTo(frames, frame, [entry, claim]);
        }
      }
    }
  }
  const contested = [...frames].filter(([, all]) => all.some(([, { value }]) => value !== all[0]?.[1].value));
  return new Map(contested.map(([frame, all]) => [frame, all.map(([entry, claim]) => ({ ...entry, claim }))]));
}

/** Sorts the claims of one frame by what they are about. One that could be about two things is left out. */
function factsOf(frame: string, all: Claimed[], least: Confidence): ContestedFact[] {
  const facts: ContestedFact[] = [];
  const byContext = new Map<Claimed['context'], ContestedFact[]>();
  const fits = (claimed: Claimed, { claims }: ContestedFact): boolean =>
    claims.slice(0, MOST_SUBJECTS).every((other) => {
      const confidence = other.kind === 'standing' ? sameFact(claimed, other) : 'likely';
      return confidence === 'likely' || confidence === least;
    });
  const rank = ({ kind, context }: Claimed): number => (kind === 'standing' ? Number(context.labels.length === 0) : 2);
  for (const claimed of all.toSorted((a, b) => rank(a) - rank(b))) {
    const near = facts.length > MOST_SUBJECTS ? (byContext.get(claimed.context)?.slice(0, MOST_SUBJECTS) ?? []) : facts;
    const [home, ...others] = near.filter((fact) => fits(claimed, fact));
    if (home && others.length === 0) home.claims.push(claimed);
    else if (!home && claimed.kind === 'standing') {
      const fact = { frame, claims: [claimed], confidence: least };
      facts.push(fact);
      addTo(byContext, claimed.context, fact);
    }
  }
  return facts;
}

/** Of the records only the latest counts, and only if standing memory is not newer and does not know it as the old value. */
function withLatestWord(fact: ContestedFact, today: Day): ContestedFact {
  const standing = fact.claims.filter(({ kind }) => kind === 'standing');
  const records = fact.claims.filter((each) => each.kind === 'record' && datingOf(each, today)?.reliable);
  const latest = records.sort((a, b) => momentOf(a, today).localeCompare(momentOf(b, today))).at(-1);
  if (!latest) return { ...fact, claims: standing };
  const isOvertaken = standing.some((each) => {
    const written = datingOf(each, today);
    const isNewer = written?.reliable === true && written.day > (datingOf(latest, today)?.day ?? '');
    return isNewer || (each.claim.former.join(' ') === latest.claim.value && !latest.claim.isChange);
  });
  const isMetric = new Set(records.map(({ claim }) => claim.value)).size > MOST_RECORDED && !latest.claim.isChange;
  const counts = !isOvertaken && !(isMetric && latest.claim.dimension === 'number');
  return { ...fact, claims: counts ? [...standing, latest] : standing };
}

/** The claims by value, without those that exclude no other. */
function sidesOf({ claims }: ContestedFact): Claimed[][] {
  const values = [...groupBy(claims, ({ claim }) => claim.value).values()];
  const excludes = ([a]: Claimed[], [b]: Claimed[]): boolean => Boolean(a && b && exclude(a.claim, b.claim));
  if (values.length > MOST_SIDES) return [];
  const sides: Claimed[][] = [];
  for (const value of values.filter((own) => values.some((other) => excludes(own, other)))) {
    const same = sides.find((side) => !excludes(side, value));
    if (same) same.push(...value);
    else sides.push(value);
  }
  return sides;
}

/** A claim is filed under up to two frames, so facts that share one are the same. */
function united(facts: ContestedFact[]): ContestedFact[] {
  const homes = new Map<Claimed['claim'], ContestedFact>();
  const all: ContestedFact[] = [];
  for (const fact of facts) {
    const home = fact.claims.map(({ claim }) => homes.get(claim)).find(Boolean) ?? fact;
    if (home === fact) all.push(fact);
    else home.claims.push(...fact.claims.filter(({ claim }) => !homes.has(claim)));
    for (const { claim } of fact.claims) if (!homes.has(claim)) homes.set(claim, home);
  }
  return all;
}

/** One for each fact that is given values which exclude each other, the likely ones first. */
export function findContradictions(entries: ParsedEntry[], today: Day): Contradiction[] {
  const frames = [...framesIn(entries)];
  const found = (least: Confidence): ContestedFact[] => {
    const facts = frames.flatMap(([frame, claims]) => factsOf(frame, claims, least));
    return united(facts.filter(({ claims }) => claims.length > 1)).map((fact) => withLatestWord(fact, today));
  };
  // A clause can be read as a figure and as a name. The first that finds something has it.
  const listed = new Set<string>();
  const placeOf = ({ file, statement, claim }: Claimed): string =>
    `${file.path}:${statement.start}:${claim.clause.start}`;
  const isFigure = ({ claims }: ContestedFact): number => Number(claims[0]?.claim.type === 'figure');
  const inOrder = (facts: ContestedFact[]): ContestedFact[] => facts.sort((a, b) => isFigure(b) - isFigure(a));
  return [...inOrder(found('likely')), ...outdatedSummaries(entries), ...inOrder(found('possible'))]
    .flatMap((fact) => {
      const sides = sidesOf(fact);
      if (sides.length < 2 || !take(listed, sides.flat().map(placeOf))) return [];
      const confidence = sides.length > MOST_LIKELY_SIDES ? 'possible' : fact.confidence;
      return contradictionOf({ ...fact, confidence }, sides, today) ?? [];
    })
    .sort(byPlace);
}

function byPlace(x: Contradiction, y: Contradiction): number {
  const [a, b] = [x.sides[0].entry, y.sides[0].entry];
  return (
    x.confidence.localeCompare(y.confidence) ||
    Number(b.file.role === 'index') - Number(a.file.role === 'index') ||
    a.file.path.localeCompare(b.file.path) ||
    a.statement.start - b.statement.start
  );
}
