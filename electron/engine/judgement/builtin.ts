import { createSimilarity } from '../text/similarity';
import { findContradictions } from './contradictions/find';
import { findDuplicates } from './duplicates/find';
import { findFacts } from './durable/find';
import { type Reading, readCorpus } from './readings';
import type { Analyser, Corpus, Judgement } from './types';

export function judgeByRules(corpus: Corpus, readings: Reading[]): Judgement {
  const contradictions = findContradictions(readings, corpus.today);
  return {
    level: 'builtin',
    contradictions,
    duplicates: findDuplicates(readings),
    facts: findFacts(corpus, readings, contradictions),
    similarity: createSimilarity(),
  };
}

/** The level that needs no model. It reports what the wording proves, and is silent on the rest. */
export const builtinAnalyser: Analyser = {
  judge: (corpus, signal) =>
    new Promise((resolve) => {
      signal?.throwIfAborted();
      resolve(judgeByRules(corpus, readCorpus(corpus)));
    }),
};
