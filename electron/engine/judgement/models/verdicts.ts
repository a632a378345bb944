import type { Inference, Verdict } from './inference';
import type { Sentence } from './sentences';

export type Question = [premise: string, hypothesis: string];

const NO_VERDICT: Verdict = { entailment: 0, neutral: 1, contradiction: 0 };

/** The premise has its subject. The hypothesis has none, since two headings alone would make a contradiction. */
export function questionOf(premise: Sentence, hypothesis: Sentence): Question {
  return [premise.full, hypothesis.bare];
}

/** Puts each distinct question to the classifier once. What was not asked is neutral. */
export async function askAll(
  questions: Question[],
  inference: Inference,
  signal?: AbortSignal,
): Promise<(question: Question) => Verdict> {
  const distinct = new Map(questions.map((question) => [question.join('\0'), question]));
  const verdicts = distinct.size > 0 ? await inference.classify([...distinct.values()], signal) : [];
  const answers = new Map([...distinct.keys()].map((key, at) => [key, verdicts[at]]));
  return (question) => answers.get(question.join('\0')) ?? NO_VERDICT;
}
