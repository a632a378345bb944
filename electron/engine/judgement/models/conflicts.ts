import type { Pair } from '../candidates';
import { isContent, type Claim } from '../claims/claims';
import { mentions, type Reading } from '../claims/readings';
import { underOwnSubjects } from '../claims/subjects';
import type { Token } from '../claims/tokens';
import { compare, type Clash } from '../conflicts/compare';
import { conflictsFrom } from '../conflicts/conflicts';
import { denial, type Difference } from '../conflicts/frames';
import type { Conflict, DuplicateGroup, Entry } from '../types';
import { chanceOf } from './combiner';
import { gatherEvidence, isEnglish, withVerdicts, type Evidence } from './evidence';
import { pairOf } from './meanings';
import type { Study } from './study';
import { suspectsAmong, type OpenPair } from './suspects';
import WEIGHTS from './weights.json';

const WORTH_CLASSIFYING = 0.04;
const MOST_CLASSIFIED = 400;
const LIKELY_FROM = 0.6;
const POSSIBLE_FROM = 0.45;
const ONE_TOPIC = 0.45;
/** Chance resemblances grow with a root, and conflicts do not keep pace, so only so many are held to be likely. */
const MOST_LIKELY = { always: 12, perStatement: 0.001 };

export interface Sorted {
  /** By the rules, in the pairs that the built-in level has too and in those that only embeddings bring together. */
  clashes: Clash[];
  agreements: Pair[];
  open: OpenPair[];
}

export function sortByRules({ matches }: Study): Sorted {
  const sorted: Sorted = { clashes: [], agreements: [], open: [] };
  for (const match of matches) {
    const outcome = match.byWords || match.likeness >= ONE_TOPIC ? compare(...pairOf(match)) : null;
    if (outcome === 'agree') sorted.agreements.push(pairOf(match));
    else if (outcome?.difference.confidence === 'likely') sorted.clashes.push(outcome);
    else sorted.open.push({ match, clash: outcome });
  }
  return sorted;
}

/** The clause that has most both in common with the other statement and of its own. */
function contestedClause(reading: Reading, other: Reading): Token[] {
  const contested = ({ key, body }: Claim): number => {
    const words = [...key, ...body].filter(isContent);
    const shared = words.filter(({ norm }) => mentions(other, norm)).length;
    return (shared + 0.5) * Math.min(words.length - shared + 0.5, 3);
  };
  return reading.claims.toSorted((x, y) => contested(y) - contested(x))[0]?.body ?? [];
}

function clashOf({ suspect, trials: [trial], signals }: Evidence, confidence: Difference['confidence']): Clash {
  if (suspect.clash) return { ...suspect.clash, difference: { ...suspect.clash.difference, confidence } };
  const isProven = signals.probeEntailed === undefined ? trial?.probe.kind === 'value' : signals.probeEntailed >= 0.5;
  if (trial && isProven) {
    const { kind, own, other } = trial.probe;
    return {
      a: trial.own.reading,
      b: trial.other.reading,
      difference: { kind, a: own, b: other, confidence },
      key: [],
    };
  }
  const [a, b] = pairOf(suspect);
  return {
    a,
    b,
    difference: { kind: 'replaced', a: contestedClause(a, b), b: contestedClause(b, a), confidence },
    key: [],
  };
}

function natureOf({ a, b }: Conflict): string {
  const [inA, inB] = [a.differs[0], b.differs[0]];
  return inA && inB
    ? `They seem to be about the same thing, but one says “${inA}” and the other “${inB}”.`
    : 'They seem to be about the same thing, and cannot both be true.';
}

/** Both are prohibitions, and nothing else sets them apart. The classifier takes any negation for a contradiction. */
function forbidAlike({ suspect, trials }: Evidence): boolean {
  const forbids = ({ claims }: Reading): boolean => claims.some((claim) => denial(claim));
  return pairOf(suspect).every(forbids) && !trials.some(({ probe }) => probe.kind === 'value');
}

/** A row that holds work back needs more than a good score: one topic, one subject, and a contrast that can be named. */
function isFirm(evidence: Evidence): boolean {
  const { suspect, signals, trials } = evidence;
  const [a, b] = pairOf(suspect);
  const isField = a.claims[0]?.answersKey === true && b.claims[0]?.answersKey === true && underOwnSubjects(a, b);
  if (suspect.likeness < ONE_TOPIC || isField || forbidAlike(evidence)) return false;
  if (isEnglish(evidence)) return (signals.contradicts ?? 0) >= 0.5;
  return suspect.clash !== null || trials.some(({ probe }) => probe.kind === 'value' || probe.kind === 'state');
}

async function chancesOf(open: OpenPair[], study: Study): Promise<{ evidence: Evidence; chance: number }[]> {
  const { inference, signal } = study;
  const screened = (await gatherEvidence(suspectsAmong(open, study), inference, signal))
    .map((evidence) => ({ evidence, chance: chanceOf(evidence.signals, WEIGHTS.screening) }))
    .filter(({ chance }) => chance >= WORTH_CLASSIFYING)
    .sort((x, y) => y.chance - x.chance);
  const english = screened.map(({ evidence }) => evidence).filter(isEnglish);
  const classified = await withVerdicts(english.slice(0, MOST_CLASSIFIED), inference, signal);
  return [
    ...classified.map((evidence) => ({ evidence, chance: chanceOf(evidence.signals, WEIGHTS.classified) })),
    ...screened.filter(({ evidence }) => !isEnglish(evidence)),
  ].sort((x, y) => y.chance - x.chance);
}

/** The conflicts that the rules find, and those that the evidence makes probable. */
export async function conflictsIn(study: Study, duplicates: DuplicateGroup[]): Promise<Conflict[]> {
  const { clashes, agreements, open } = sortByRules(study);
  const groupOf = new Map(duplicates.flatMap((group) => group.entries.map((entry) => [entry, group] as const)));
  const unmerged = open.filter(({ match }) => {
    const [x, y] = pairOf(match).map(({ entry }) => groupOf.get(entry));
    return !x || x !== y;
  });
  const doubtful = new Set(unmerged.flatMap(({ clash }) => clash ?? []));
  // A statement that has its opponent is seldom in a second conflict.
  const engaged = new Set(clashes.flatMap(({ a, b }) => [a, b]));
  const inferred = new Map<Entry, Clash>();
  let room = MOST_LIKELY.always + study.readings.length * MOST_LIKELY.perStatement;

  for (const { evidence, chance } of await chancesOf(unmerged, study)) {
    const pair = pairOf(evidence.suspect);
    if (chance < POSSIBLE_FROM || pair.some((reading) => engaged.has(reading))) continue;
    const clash = clashOf(evidence, chance >= LIKELY_FROM && isFirm(evidence) && room-- >= 1 ? 'likely' : 'possible');
    clashes.push(clash);
    for (const reading of pair) engaged.add(reading);
    if (evidence.suspect.clash) doubtful.delete(evidence.suspect.clash);
    else for (const { entry } of pair) inferred.set(entry, clash);
  }

  return conflictsFrom([...clashes, ...doubtful], agreements, study.corpus.today).map((row) => {
    const clash = inferred.get(row.a.entry);
    if (!clash || clash !== inferred.get(row.b.entry)) return row;
    // Only the rules know that one value fits the other's place.
    return { ...row, swappable: false, nature: clash.difference.kind === 'replaced' ? natureOf(row) : row.nature };
  });
}
