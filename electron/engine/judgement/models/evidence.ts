import { eitherWay } from '../learned/pair-features';
import type { Features } from '../learned/trees';
import type { Inference, Verdict } from './inference';
import type { Suspect } from './suspects';
import { askAll, questionOf, type Question } from './verdicts';

export function isEnglish({ match }: Suspect): boolean {
  return match.a.english && match.b.english;
}

/** The classifier is nearly always sure, and how sure shows only in the odds. */
function logOdds(chance: number): number {
  return Math.log((chance + 1e-4) / (1 - chance + 1e-4));
}

function featuresOf({ contradiction, entailment, neutral }: Verdict): Features {
  return { contradicts: logOdds(contradiction), entails: logOdds(entailment), unrelated: logOdds(neutral) };
}

/** Adds the classifier's verdicts on each English pair, both ways. */
export async function withVerdicts(
  suspects: Suspect[],
  inference: Inference,
  signal?: AbortSignal,
): Promise<Suspect[]> {
  const bothWays = ({ match: { a, b } }: Suspect): [Question, Question] => [questionOf(a, b), questionOf(b, a)];
  const verdictOf = await askAll(suspects.filter(isEnglish).flatMap(bothWays), inference, signal);
  return suspects.map((suspect) => {
    if (!isEnglish(suspect)) return suspect;
    const [forward, backward] = bothWays(suspect);
    const verdicts = eitherWay(featuresOf(verdictOf(forward)), featuresOf(verdictOf(backward)));
    return { ...suspect, features: { ...suspect.features, ...verdicts, classified: 1 } };
  });
}
