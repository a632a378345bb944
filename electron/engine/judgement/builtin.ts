import { candidatePairs } from './candidates';
import { readCorpus } from './claims/readings';
import { findConflicts } from './conflicts/conflicts';
import { findDuplicates } from './duplicates/duplicates';
import { factCandidates } from './durable/candidates';
import { selectFacts } from './durable/facts';
import { createSimilarity } from '../text/similarity';
import type { Analyser, Corpus, Judgement } from './types';

function judge(corpus: Corpus): Judgement {
  const readings = readCorpus(corpus);
  const pairs = candidatePairs(readings);
  const conflicts = findConflicts(readings, pairs, corpus.today);
  return {
    level: 'builtin',
    conflicts,
    duplicates: findDuplicates(readings, pairs),
    facts: selectFacts(factCandidates(readings, corpus.today), corpus, readings, conflicts),
    similarity: createSimilarity(readings),
  };
}

/** The level that needs no model: claims from structure and cue words, compared by rules. */
export const builtinAnalyser: Analyser = {
  judge: (corpus, signal) =>
    new Promise((resolve) => {
      signal?.throwIfAborted();
      resolve(judge(corpus));
    }),
};
