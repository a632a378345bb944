import type { Pair } from '../candidates';
import type { Reading } from '../claims/readings';
import { compare, type Clash } from '../conflicts/compare';
import { mayMeet } from '../conflicts/guards';
import type { Near } from '../conflicts/learned/nearest';
import { suspicionOf, type Suspicion } from '../conflicts/learned/suspicion';
import { eitherWay, pairFeatures } from '../learned/pair-features';
import type { Features } from '../learned/trees';
import { pairOf, type Match, type Meaning } from './meanings';
import { cosine } from '../../text/neighbours';
import type { Study } from './study';
import { mean } from './words';

/** A pair that is worth a closer look, with all that is known of it before the classifier reads it. */
export interface Suspect extends Suspicion {
  match: Match;
  /** What the rules made of it. */
  ruled: Clash | null;
}

export interface Sorted {
  suspects: Suspect[];
  /** The rules' clashes that the models cannot review: they are masked in part, or there are too many. */
  unreviewed: Clash[];
  agreements: Pair[];
}

/** How close two statements are in meaning, in rare words, and in both together. */
type Closeness = Record<'meaning' | 'words' | 'promise', number>;

interface Measured extends Closeness {
  match: Match;
}

/** Below this, only shared words are a reason to ask the rules. */
export const ONE_TOPIC = 0.45;
const LEAST_PROMISE = 0.4;
/** A suspect is among so many closest partners of one of its statements. */
const CLOSEST = 4;
const RIVALS_KEPT = 8;
const MOST_SUSPECTS = 6000;

function measure(match: Match, { overlapOf }: Study): Measured {
  const { most, weight } = overlapOf(...pairOf(match));
  const promise = match.likeness + most / 2 + Math.min(weight, 3) / 10;
  return { match, meaning: match.likeness, words: weight, promise };
}

/** Each statement's closest partners outside its own list. */
function rivalsIn(measured: Measured[]): Map<Meaning, Measured[]> {
  const rivals = new Map<Meaning, Measured[]>();
  for (const each of measured) {
    const { a, b } = each.match;
    if (a.reading.context === b.reading.context) continue;
    for (const side of [a, b]) {
      const known = rivals.get(side) ?? [];
      if (known.length < RIVALS_KEPT) rivals.set(side, [...known, each]);
    }
  }
  return rivals;
}

/** How a pair stands among the other partners of one of its statements. */
function standingOf(own: Measured, rivals: Measured[]): Features {
  const others = rivals.filter((rival) => rival !== own);
  const standing = (by: keyof Closeness): [lead: number, rise: number] => {
    const values = others.map((rival) => rival[by]).sort((x, y) => y - x);
    return [own[by] - (values[0] ?? 0), own[by] - mean(values.slice(0, CLOSEST))];
  };
  const [meaningLead, meaningRise] = standing('meaning');
  const [wordsLead, wordsRise] = standing('words');
  const [promiseLead, promiseRise] = standing('promise');
  return { meaningLead, meaningRise, wordsLead, wordsRise, promiseLead, promiseRise };
}

/** Words alone hint at no conflict here, so a row would quote the two statements whole. */
function unhinted(a: Reading, b: Reading): Suspicion {
  const difference = { kind: 'replaced', a: a.tokens, b: b.tokens, confidence: 'possible' } as const;
  return { features: { ...pairFeatures(a, b), unhinted: 1 }, clash: { a, b, difference, key: [] }, plain: false };
}

function suspectOf(own: Measured, ruled: Clash | null, rivals: [Measured[], Measured[]]): Suspect {
  const { match, meaning, words, promise } = own;
  const [a, b] = pairOf(match);
  const nearest = (side: Measured[]): number => side.find((rival) => rival !== own)?.promise ?? 0;
  const near: Near = {
    a,
    b,
    likeness: promise,
    ranks: [rankOf(own, rivals[0]), rankOf(own, rivals[1])],
    rivals: [nearest(rivals[0]), nearest(rivals[1])],
  };
  const suspicion = suspicionOf(near) ?? unhinted(a, b);
  Object.assign(suspicion.features, eitherWay(standingOf(own, rivals[0]), standingOf(own, rivals[1])), {
    likeness: promise,
    plain: Number(suspicion.plain),
    meaning,
    words,
    bareMeaning: cosine(match.a.vector, match.b.vector),
    situatedMeaning: cosine(match.a.situated, match.b.situated),
  });
  return { ...suspicion, match, ruled };
}

function rankOf({ promise }: Measured, rivals: Measured[]): number {
  return rivals.filter((rival) => rival.promise > promise).length;
}

/** The pairs that the rules suspect, and each statement's closest partners: the most promising first. */
export function suspectsIn(study: Study): Sorted {
  const measured = study.matches
    .filter((match) => mayMeet(...pairOf(match)))
    .map((match) => measure(match, study))
    .sort((x, y) => y.promise - x.promise);
  const rivalsOf = rivalsIn(measured);
  const sorted: Sorted = { suspects: [], unreviewed: [], agreements: [] };
  for (const own of measured) {
    const { match } = own;
    const { a, b } = match;
    const outcome = match.byWords || match.likeness >= ONE_TOPIC ? compare(...pairOf(match)) : null;
    if (outcome === 'agree') sorted.agreements.push(pairOf(match));
    const ruled = outcome === 'agree' ? null : outcome;
    const rivals: [Measured[], Measured[]] = [rivalsOf.get(a) ?? [], rivalsOf.get(b) ?? []];
    const isClose = own.promise >= LEAST_PROMISE && rivals.some((side) => rankOf(own, side) < CLOSEST);
    const isReadable = !a.partial && !b.partial && a.bare !== b.bare && sorted.suspects.length < MOST_SUSPECTS;
    if (isReadable && (ruled || isClose)) sorted.suspects.push(suspectOf(own, ruled, rivals));
    else if (ruled) sorted.unreviewed.push(ruled);
  }
  return sorted;
}
