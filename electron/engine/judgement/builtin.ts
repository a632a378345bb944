import { createSimilarity } from '../text/similarity';
import { findContradictions } from './contradictions/find';
import { findDuplicates } from './duplicates/find';
import { findFacts } from './durable/find';
import { type ParsedEntry, parseCorpus } from './parsed-entries';
import type { Analyser, Corpus, Judgement } from './types';

export function judgeByRules(corpus: Corpus, entries: ParsedEntry[]): Judgement {
  const contradictions = findContradictions(entries, corpus.today);
  return {
    level: 'builtin',
    contradictions,
    duplicates: findDuplicates(entries),
    facts: findFacts(corpus, entries, contradictions),
    similarity: createSimilarity(),
  };
}

/** The level that needs no model. It reports what the wording proves, and is silent on the rest. */
export const builtinAnalyser: Analyser = {
  judge: (corpus, signal) =>
    new Promise((resolve) => {
      signal?.throwIfAborted();
      resolve(judgeByRules(corpus, parseCorpus(corpus)));
    }),
};
