import type { Pair } from '../candidates';
import { isContent } from '../claims/claims';
import { describePair, type Lookalike } from '../duplicates/lookalikes';
import { nearnessOf, Standings } from '../duplicates/nearest';
import { isMergeable } from '../duplicates/places';
import { spread } from '../duplicates/resemblance';
import type { Features } from '../learned/trees';
import type { Verdict } from './inference';
import { pairOf, type Match } from './meanings';
import { cosine } from '../../text/neighbours';
import type { Study } from './study';
import { askAll, questionOf, type Question } from './verdicts';
import { createWordCover, mean } from './words';

const LEAST_LIKENESS = 0.38;
const MOST_QUESTIONED = 1500;

export interface Restatement extends Lookalike {
  match: Match;
}

/**
 * The pairs in which one statement is the other's nearest, in meaning or in words, closest first. Only English ones:
 * without the classifier, closeness in meaning cannot tell "enters" from "leaves".
 */
function nearestMatches({ readings, matches }: Study): Restatement[] {
  const mergeable = new Set(readings.filter(isMergeable));
  const nearness = nearnessOf([...mergeable]);
  const open = matches.filter(({ a, b }) => [a, b].every(({ reading, partial }) => mergeable.has(reading) && !partial));
  const standings = new Standings();
  for (const { a, b, likeness } of open) {
    standings.add(a.reading, b.reading, likeness);
    standings.add(b.reading, a.reading, likeness);
  }
  const found: Restatement[] = [];
  for (const match of open) {
    if (found.length === MOST_QUESTIONED || match.likeness < LEAST_LIKENESS) break;
    if (!match.a.english || !match.b.english) continue;
    const [a, b] = pairOf(match);
    const rivalsIn = (among: Standings): number[] => [among.rivalOf(a, b), among.rivalOf(b, a)];
    const leads = rivalsIn(standings).map((rival) => match.likeness - rival);
    if (Math.max(...leads) < 0 && nearness.cosine(a, b) <= Math.min(...rivalsIn(nearness.standings))) continue;
    for (const { pair, features } of describePair([a, b], nearness)) {
      const meaning = {
        likeness: match.likeness,
        bareLikeness: cosine(match.a.vector, match.b.vector),
      };
      found.push({ match, pair, features: { ...features, ...meaning, ...spread('lead', leads) } });
    }
  }
  return found;
}

function questionsOf({ match: { a, b } }: Restatement): Question[] {
  return [questionOf(a, b), questionOf(b, a)];
}

function verdictFeatures(verdicts: Verdict[]): Features {
  const both = (name: string, measure: (verdict: Verdict) => number): Features => spread(name, verdicts.map(measure));
  return {
    ...both('entails', ({ entailment }) => entailment),
    ...both('contradicts', ({ contradiction }) => contradiction),
  };
}

/** The pairs that may say the same, with all that the words and the models tell of them. */
export async function restatementsIn(study: Study): Promise<Restatement[]> {
  const { inference, signal } = study;
  const nearest = nearestMatches(study);
  const cover = await createWordCover(
    nearest.flatMap(({ pair }) => pair),
    inference,
    signal,
  );
  const coversOf = ([a, b]: Pair): number[][] => [
    cover(a.tokens.filter(isContent), a, b),
    cover(b.tokens.filter(isContent), b, a),
  ];
  const verdictOf = await askAll(nearest.flatMap(questionsOf), inference, signal);
  return nearest.map((each) => {
    const covers = coversOf(each.pair);
    const words = {
      ...spread('cover', covers.map(mean)),
      ...spread(
        'worstCover',
        covers.map((side) => Math.min(1, ...side)),
      ),
    };
    return { ...each, features: { ...each.features, ...words, ...verdictFeatures(questionsOf(each).map(verdictOf)) } };
  });
}
