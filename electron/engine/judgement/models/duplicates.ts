import type { Pair } from '../candidates';
import { isContent } from '../claims/claims';
import type { Reading } from '../claims/readings';
import { combine } from '../duplicates/combine';
import { differInSubstance, findDuplicates, isMergeable, mayMerge } from '../duplicates/duplicates';
import { unmatched } from '../duplicates/terms';
import { areOpposites } from '../language/lexicon';
import type { DuplicateGroup } from '../types';
import { pairOf, type Match, type Meaning } from './meanings';
import type { Study } from './study';
import { askAll, questionOf, type Question } from './verdicts';
import { createWordCover, mean, type WordCover } from './words';

const LEAST_LIKENESS = 0.38;
const MOST_QUESTIONED = 3000;
const MOST_PARTNERS = 3;
/** Likeness and the cover of one side's words, together. */
const WORTH_ASKING = 1;
/** Entailment from here up is taken as given. */
const SURE = 0.85;
/** Where one statement entails the other, the other must at least hint at it, or it is merely more general. */
const HINTED = 0.08;
/** From here up it entails the first as well, and the two need no words in common. */
const RETURNED = 0.7;
const CONTAINED = 0.8;
/** Two statements that share more of their words than this differ only in a detail, which a model overlooks. */
const NEARLY_VERBATIM = 0.7;
/** In a sentence of up to so many words, it does not. */
const SHORT = 6;
const SYNONYMOUS = 0.8;

/** The part of the veto on merges that no verdict can overrule. */
function differInParticulars([a, b]: Pair): boolean {
  const [x, y] = [unmatched(a, b), unmatched(b, a)];
  return (
    ['value', 'name'].some((kind) => [x, y].every((terms) => terms.some(({ role }) => role === kind))) ||
    x.some(({ token }) => y.some((other) => areOpposites(token.norm, other.token.norm)))
  );
}

function openWithOtherNames(pair: Pair): boolean {
  const [x, y] = pair.map(({ tokens, claims }) => (claims[0]?.answersKey ? undefined : tokens[0]));
  return x?.name === true && y?.name === true && x.norm !== y.norm;
}

function isOpen(match: Match): boolean {
  const [a, b] = pairOf(match);
  if (match.a.partial || match.b.partial || openWithOtherNames([a, b])) return false;
  return isMergeable(a) && isMergeable(b) && (mayMerge(a, b) || mayMerge(b, a)) && !differInParticulars([a, b]);
}

function coverOf([a, b]: Pair, cover: WordCover): [number[], number[]] {
  return [cover(a.tokens.filter(isContent), a, b), cover(b.tokens.filter(isContent), b, a)];
}

function keepOrder([a, b]: Pair): boolean {
  const sharedOf = ({ tokens }: Reading, other: Reading): string =>
    tokens.flatMap((token) => (isContent(token) && other.norms.has(token.norm) ? token.norm : [])).join();
  return sharedOf(a, b) === sharedOf(b, a);
}

/** The index keeps its copy, and a table its row. */
function groupOf(pair: Pair): DuplicateGroup | null {
  const rank = ({ entry, norms }: Reading): number =>
    (entry.file.role === 'index' ? 1000 : 0) + (entry.statement.table ? 500 : 0) + norms.size;
  const orders: Pair[] = [pair, [pair[1], pair[0]]];
  const [first, otherwise] = orders
    .sort((x, y) => rank(y[0]) - rank(x[0]))
    .flatMap(([keeper, other]) => {
      const wording = combine(keeper, other, true);
      return wording === null ? [] : [{ fullest: keeper.entry, wording }];
    });
  const entries = pair.flatMap(({ entry, repeats }) => [entry, ...repeats]);
  return first ? { entries, identical: false, ...first, ...(otherwise && { otherwise }) } : null;
}

/** Adds the pairs that are worded too differently for the rules to compare their grammar: "only with", "never without". */
function withEquivalents(groups: DuplicateGroup[], equivalent: Pair[]): DuplicateGroup[] {
  const taken = new Set(groups.flatMap(({ entries }) => entries));
  const added = equivalent.flatMap((pair) => {
    const group = pair.some(({ entry }) => taken.has(entry)) ? null : groupOf(pair);
    for (const entry of group?.entries ?? []) taken.add(entry);
    return group ?? [];
  });
  return [...groups, ...added];
}

/** A pair that may say the same. */
interface Case {
  pair: Pair;
  /** The direction that is less likely to hold. */
  first: Question;
  second: Question;
  /** Nearly all the words of one are in the other, or both give the same figure. */
  anchored: boolean;
  vetoed: boolean;
}

/** The closest pairs that the guards let through, with few partners for any one statement. */
function openMatches(matches: Match[]): Match[] {
  const open: Match[] = [];
  const partners = new Map<Meaning, number>();
  for (const match of matches) {
    if (open.length === MOST_QUESTIONED || match.likeness < LEAST_LIKENESS) break;
    const sides = [match.a, match.b];
    if (sides.some((side) => partners.get(side) === MOST_PARTNERS) || !isOpen(match)) continue;
    for (const side of sides) partners.set(side, (partners.get(side) ?? 0) + 1);
    open.push(match);
  }
  return open;
}

/** Only English pairs: without the classifier, closeness in meaning cannot tell "enters" from "leaves". */
async function casesOf(open: Match[], { overlapOf, inference, signal }: Study): Promise<Case[]> {
  const english = open.filter(({ a, b }) => a.english && b.english);
  const cover = await createWordCover(english.flatMap(pairOf), inference, signal);
  return english.flatMap((match) => {
    const { a, b, likeness } = match;
    const pair = pairOf(match);
    const covers = coverOf(pair, cover);
    const [ofA, ofB] = [mean(covers[0]), mean(covers[1])];
    if (likeness + Math.max(ofA, ofB) < WORTH_ASKING) return [];
    const vetoed = differInSubstance(...pair);
    const onlySynonyms = covers.some((words) => Math.min(...words) >= SYNONYMOUS);
    const hidesDetail = covers[0].length > SHORT && !(onlySynonyms && keepOrder(pair));
    if (overlapOf(...pair).least > NEARLY_VERBATIM && (vetoed || hidesDetail)) return [];
    const [lesser, fuller] = ofA >= ofB ? [a, b] : [b, a];
    const sharesValue = a.reading.tokens.some(({ value, norm }) => value && b.reading.norms.has(norm));
    const anchored = sharesValue || Math.max(ofA, ofB) >= CONTAINED;
    return [{ pair, first: questionOf(lesser, fuller), second: questionOf(fuller, lesser), anchored, vetoed }];
  });
}

/** The built-in duplicates, and the statements that entail each other. */
export async function duplicatesIn(study: Study): Promise<DuplicateGroup[]> {
  const { readings, matches, byWords, inference, signal } = study;
  const open = openMatches(matches);
  const cases = await casesOf(open, study);
  const firstVerdictOf = await askAll(
    cases.map(({ first }) => first),
    inference,
    signal,
  );
  const hinted = cases.filter(
    ({ first, anchored }) => firstVerdictOf(first).entailment >= (anchored ? HINTED : RETURNED),
  );
  const secondVerdictOf = await askAll(
    hinted.map(({ second }) => second),
    inference,
    signal,
  );

  const accepted: Pair[] = [];
  const equivalent: Pair[] = [];
  for (const { pair, first, second, anchored, vetoed } of hinted) {
    const entailed = [firstVerdictOf(first).entailment, secondVerdictOf(second).entailment];
    const [weaker, stronger] = [Math.min(...entailed), Math.max(...entailed)];
    if (!vetoed && stronger >= SURE && weaker >= (anchored ? HINTED : RETURNED)) accepted.push(pair);
    else if (weaker >= SURE) equivalent.push(pair);
  }
  return withEquivalents(findDuplicates(readings, [...byWords, ...open.map(pairOf)], accepted), equivalent);
}
