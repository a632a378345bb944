import { SIDE_LETTERS } from '@shared/decisions';
import { addTo, groupBy } from '../../collections';
import type { Day } from '../../documents/types';
import { exclude } from '../claims/claim';
import { datingOf, momentOf } from '../dating';
import { type Claimed, type Confidence, type ContestedFact, sameFact } from './same-fact';

/** A property that more things than this have is a field of a form. It is compared only under its own subject. */
const MOST_SUBJECTS = 12;
/** A figure that the records give more values than this is measured again and again. */
const MOST_RECORDED = 2;
/** With more values than this, lines are likely a list. Each side needs a letter, which is the limit for a row. */
export const MOST_LIKELY_SIDES = 6;
const MOST_SIDES = SIDE_LETTERS.length;

/** Sorts the claims of one frame by what they are about. One that could be about two things is left out. */
export function factsOf(frame: string, all: Claimed[], least: Confidence): ContestedFact[] {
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
export function withLatestWord(fact: ContestedFact, today: Day): ContestedFact {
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
export function sidesOf({ claims }: ContestedFact): Claimed[][] {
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
export function united(facts: ContestedFact[]): ContestedFact[] {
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
