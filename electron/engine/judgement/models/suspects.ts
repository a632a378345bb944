import { isDate } from '../claims/context';
import type { Reading } from '../claims/readings';
import { settingOf } from '../claims/subjects';
import { mayConflict } from '../conflicts/guards';
import type { Clash } from '../conflicts/compare';
import type { Match, Meaning } from './meanings';
import type { Overlap } from './overlap';
import type { Study } from './study';

/** A pair that the rules did not settle, with what they suspected. */
export interface OpenPair {
  match: Match;
  clash: Clash | null;
}

export interface Suspect extends Match {
  clash: Clash | null;
  overlap: Overlap;
  /** How close they are in meaning and in words together. */
  promise: number;
  /** 1 if neither has a closer partner, and down to 0 as they do. */
  standing: number;
}

/** Below this, two statements have no topic in common. */
const LEAST_LIKENESS = 0.22;
const LEAST_PROMISE = 0.48;
const MOST_SUSPECTS = 2500;

export function tellsOfChange({ qualifiers, claims }: Reading): boolean {
  return qualifiers.has('change') || claims.some((claim) => claim.qualifiers.has('change') || claim.former.length > 0);
}

/** It says how things are: it is no plan, memory, label or part of a table of contents. */
function asserts(reading: Reading): boolean {
  const { claims, qualifiers, entry, norms } = reading;
  if (norms.size < 2 || /[:：]$/.test(entry.statement.text) || entry.statement.speaker === 'assistant') return false;
  if (qualifiers.has('unreal')) return false;
  return tellsOfChange(reading) || claims.some((claim) => claim.tense !== 'past' && !claim.qualifiers.has('past'));
}

/** Figures that each belong to a day of their own. */
function areSeries(a: Reading, b: Reading): boolean {
  const isDated = (reading: Reading): boolean =>
    !tellsOfChange(reading) &&
    (reading.qualifiers.has('episode') || reading.claims.some(({ key }) => key.some(isDate)));
  return isDated(a) && isDated(b);
}

/** Whether two statements assert something of one subject. The classifier sees conflicts between any others too. */
function mayBeSuspected({ a, b }: Match): boolean {
  if (a.partial || b.partial || a.bare === b.bare) return false;
  const [x, y] = [a.reading, b.reading];
  return asserts(x) && asserts(y) && mayConflict(x, y) && !areSeries(x, y) && settingOf(x, y) !== 'rival';
}

/** The pairs that the rules left open and that are worth a closer look, the most promising first. */
export function suspectsAmong(open: OpenPair[], { matches, overlapOf }: Study): Suspect[] {
  const best = new Map<Meaning, number>();
  const measured = new Map(
    matches.flatMap((match) => {
      if (match.likeness < LEAST_LIKENESS) return [];
      const overlap = overlapOf(match.a.reading, match.b.reading);
      const promise = match.likeness + overlap.most / 2 + Math.min(overlap.weight, 3) / 10;
      if (match.a.reading.context !== match.b.reading.context)
        for (const side of [match.a, match.b]) best.set(side, Math.max(best.get(side) ?? 0, promise));
      return [[match, { overlap, promise }] as const];
    }),
  );
  return open
    .flatMap(({ match, clash }) => {
      const { overlap, promise = 0 } = measured.get(match) ?? {};
      if (!overlap || (promise < LEAST_PROMISE && !clash) || !mayBeSuspected(match)) return [];
      const behind = (side: Meaning): number => Math.max(0, (best.get(side) ?? 0) - promise);
      const standing = Math.max(0, 1 - (behind(match.a) + behind(match.b)) * 1.5);
      return [{ ...match, clash, overlap, standing, promise }];
    })
    .sort((x, y) => y.promise + y.standing - x.promise - x.standing)
    .slice(0, MOST_SUSPECTS);
}
