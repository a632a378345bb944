import type { Reading } from '../claims/readings';
import { mayBeField, settingOf } from '../claims/subjects';
import type { Clash } from '../conflicts/compare';
import { conflictsFrom } from '../conflicts/conflicts';
import { chanceBy, type Forest } from '../learned/trees';
import type { Conflict, DuplicateGroup } from '../types';
import fitted from './conflict-model.json';
import { isEnglish, withVerdicts } from './evidence';
import { pairOf } from './meanings';
import type { Study } from './study';
import { ONE_TOPIC, suspectsIn, type Suspect } from './suspects';

/** Written by `scripts/fit-model-conflicts.ts`. */
export interface Forests {
  /** Chooses the pairs that are worth the classifier's time. */
  screening: Forest;
  deciding: Forest;
  /** The chance from which a pair is likely. */
  cut: number;
}

interface Judged {
  suspect: Suspect;
  chance: number;
}

export const WORTH_CLASSIFYING = 0.01;
const MOST_CLASSIFIED = 500;
/** The part of the cut from which a pair is still worth showing. */
const POSSIBLE = 0.8;
/** What the rules hold to be likely stays so, unless its chance is lower than this. */
const RULED_FROM = 0.04;
/** Scales the odds of a pair in which no opposition can be named: they carry less well from one writer to another. */
const VAGUE = 0.2;
/** In statements. Among fewer, being the closest means little. Among more, more pairs are alike by chance. */
const FAMILIAR = { least: 30, most: 400 };
/** Conflicts do not keep pace with a root's size, so only so many are likely without the rules' word. */
const MOST_INFERRED = { always: 20, perStatement: 0.001 };

/** A journal's line about something that was done, and that announces no change and no status. */
function isErrand({ longTerm, qualifiers, claims }: Reading): boolean {
  if (longTerm || qualifiers.has('change') || claims[0]?.tense === 'present') return false;
  return !claims.some((claim) => claim.qualifiers.has('change') || claim.former.length > 0 || claim.state !== null);
}

/** A row that holds work back needs more than a good score: it is about neither two things nor one occasion. */
function isFirm({ a, b }: Clash): boolean {
  const isField = [a, b].every(({ claims }) => claims[0]?.answersKey) && mayBeField(a, b);
  return !isField && settingOf(a, b) !== 'rival' && !isErrand(a) && !isErrand(b);
}

function trustIn({ ruled, features, match }: Suspect): number {
  if (ruled || 'support' in features) return 1;
  return match.likeness >= ONE_TOPIC ? VAGUE : 0;
}

function scaled(chance: number, odds: number): number {
  return (chance * odds) / (chance * odds + 1 - chance);
}

function judgedBy(forest: Forest, suspects: Suspect[]): Judged[] {
  return suspects
    .map((suspect) => ({ suspect, chance: chanceBy(forest, suspect.features) }))
    .sort((x, y) => y.chance - x.chance);
}

/** The likeliest first. A pair that the classifier has no time for keeps its chance from the screening. */
async function judge(suspects: Suspect[], forests: Forests, { inference, signal }: Study): Promise<Judged[]> {
  const passed: Suspect[] = [];
  const rest: Judged[] = [];
  let room = MOST_CLASSIFIED;
  for (const each of judgedBy(forests.screening, suspects)) {
    if (each.chance >= WORTH_CLASSIFYING && (!isEnglish(each.suspect) || room-- > 0)) passed.push(each.suspect);
    else rest.push(each);
  }
  const decided = judgedBy(forests.deciding, await withVerdicts(passed, inference, signal));
  return [...decided, ...rest].sort((x, y) => y.chance - x.chance);
}

function clashesAmong(judged: Judged[], cut: number, statements: number): Clash[] {
  const stands = ({ suspect, chance }: Judged): boolean =>
    suspect.ruled?.difference.confidence === 'likely' && chance >= RULED_FROM;
  const clashes = judged.filter(stands).map(({ suspect }) => suspect.clash);
  // A statement that has its opponent is seldom in a second conflict.
  const engaged = new Set<Reading>(clashes.flatMap(({ a, b }) => [a, b]));
  const familiarity = Math.min(1, statements / FAMILIAR.least, FAMILIAR.most / statements);
  let room = MOST_INFERRED.always + statements * MOST_INFERRED.perStatement;
  for (const each of judged.filter((each) => !stands(each))) {
    const { clash, ruled } = each.suspect;
    const chance = scaled(each.chance, familiarity);
    const isFree = chance >= cut * POSSIBLE && !engaged.has(clash.a) && !engaged.has(clash.b);
    if (!isFree && !ruled) continue;
    if (isFree) engaged.add(clash.a).add(clash.b);
    const isLikely = isFree && scaled(chance, trustIn(each.suspect)) >= cut && isFirm(clash) && room-- >= 1;
    const confidence = isLikely ? 'likely' : 'possible';
    clashes.push({ ...clash, difference: { ...clash.difference, confidence }, weight: chance });
  }
  return clashes;
}

/** The conflicts that the rules' findings, the embeddings and the classifier together make probable. */
export async function conflictsIn(
  study: Study,
  duplicates: DuplicateGroup[],
  forests = fitted as Forests,
): Promise<Conflict[]> {
  const { suspects, unreviewed, agreements } = suspectsIn(study);
  const groupOf = new Map(duplicates.flatMap((group) => group.entries.map((entry) => [entry, group] as const)));
  const unmerged = suspects.filter(({ match }) => {
    const [x, y] = pairOf(match).map(({ entry }) => groupOf.get(entry));
    return !x || x !== y;
  });
  const clashes = clashesAmong(await judge(unmerged, forests, study), forests.cut, study.readings.length);
  return conflictsFrom([...clashes, ...unreviewed], agreements, study.corpus.today);
}
