import type { Pair } from '../candidates';
import { isContent } from '../claims/claims';
import type { Reading } from '../claims/readings';
import { combine } from '../duplicates/combine';
import { differInSubstance, findDuplicates, isMergeable, mayMerge } from '../duplicates/duplicates';
import { unmatched } from '../duplicates/terms';
import { areOpposites } from '../language/lexicon';
import type { DuplicateGroup } from '../types';
import { pairOf, type Match } from './meanings';
import type { Study } from './study';
import { askAll, questionOf, type Question } from './verdicts';
import { createWordCover, mean, type WordCover } from './words';

const LEAST_LIKENESS = 0.38;
const MOST_QUESTIONED = 3000;
/** Entailment from here up is taken as given. */
const SURE = 0.85;
/** Where one statement entails the other, the other must at least hint at it, or it is merely more general. */
const HINTED = 0.08;
/** Two statements that share more of their words than this differ only in a detail, which a model overlooks. */
const NEARLY_VERBATIM = 0.75;
/** What takes the classifier's place in other languages. */
const UNCLASSIFIED = { likeness: 0.75, cover: 0.75, fewestShared: 0.15, mostShared: 0.6 };

/** The part of the veto on merges that no verdict can overrule. */
function differInParticulars([a, b]: Pair): boolean {
  const [x, y] = [unmatched(a, b), unmatched(b, a)];
  return (
    ['value', 'name'].some((kind) => [x, y].every((terms) => terms.some(({ role }) => role === kind))) ||
    x.some(({ token }) => y.some((other) => areOpposites(token.norm, other.token.norm)))
  );
}

function isOpen(match: Match): boolean {
  const [a, b] = pairOf(match);
  if (match.likeness < LEAST_LIKENESS || match.a.partial || match.b.partial) return false;
  return isMergeable(a) && isMergeable(b) && (mayMerge(a, b) || mayMerge(b, a)) && !differInParticulars([a, b]);
}

function coverOf([a, b]: Pair, cover: WordCover): number[] {
  return [mean(cover(a.tokens.filter(isContent), a, b)), mean(cover(b.tokens.filter(isContent), b, a))];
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

/** The built-in duplicates, and the statements that entail each other. */
export async function duplicatesIn(study: Study): Promise<DuplicateGroup[]> {
  const { readings, matches, overlapOf, inference, signal } = study;
  const open: Match[] = [];
  for (const match of matches) if (open.length < MOST_QUESTIONED && isOpen(match)) open.push(match);
  const cover = await createWordCover(open.flatMap(pairOf), inference, signal);
  const cases = open.flatMap((match) => {
    const pair = pairOf(match);
    const [shared, vetoed, covers] = [overlapOf(...pair).least, differInSubstance(...pair), coverOf(pair, cover)];
    const isWorthAsking = match.likeness + Math.max(...covers) >= 0.95 && !(vetoed && shared > NEARLY_VERBATIM);
    return isWorthAsking ? [{ match, pair, shared, vetoed, covers, english: match.a.english && match.b.english }] : [];
  });
  const bothWays = ({ a, b }: Match): Question[] => [questionOf(a, b), questionOf(b, a)];
  const questions = cases.flatMap(({ match, english }) => (english ? bothWays(match) : []));
  const verdictOf = await askAll(questions, inference, signal);

  const accepted: Pair[] = [];
  const equivalent: Pair[] = [];
  for (const { match, pair, shared, vetoed, covers, english } of cases) {
    const [weaker = 0, stronger = 0] = bothWays(match)
      .map((question) => verdictOf(question).entailment)
      .sort((x, y) => x - y);
    const isAlike = english
      ? stronger >= SURE && weaker >= HINTED
      : match.likeness >= UNCLASSIFIED.likeness &&
        Math.min(...covers) >= UNCLASSIFIED.cover &&
        shared >= UNCLASSIFIED.fewestShared &&
        shared <= UNCLASSIFIED.mostShared &&
        pair[0].context !== pair[1].context;
    if (isAlike && !vetoed) accepted.push(pair);
    else if (weaker >= SURE) equivalent.push(pair);
  }
  return withEquivalents(findDuplicates(readings, [...study.byWords, ...open.map(pairOf)], accepted), equivalent);
}
