import { createSimilarity } from '../text/similarity';
import { findContradictions } from './contradictions/find';
import { findDuplicates } from './duplicates/find';
import { findFacts } from './durable/find';
import { ParsedCorpus } from './parsed-entries';
import type { Analyser, Judgement } from './types';

export function judgeByRules(parsed: ParsedCorpus): Judgement {
  const contradictions = findContradictions(parsed);
  return {
    level: 'builtin',
    contradictions,
    duplicates: findDuplicates(parsed),
    facts: findFacts(parsed, contradictions),
    similarity: createSimilarity(),
  };
}

/** The level that needs no model. It reports what the wording proves, and is silent on the rest. */
export const builtinAnalyser: Analyser = {
  judge: (corpus, signal) =>
    new Promise((resolve) => {
      signal?.throwIfAborted();
      resolve(judgeByRules(new ParsedCorpus(corpus)));
    }),
};
