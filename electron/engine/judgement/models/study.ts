import { candidatePairs, type Pair } from '../candidates';
import { readCorpus, type Reading } from '../claims/readings';
import type { Corpus } from '../types';
import type { Inference } from './inference';
import { matchesOf, meaningsOf, type Match, type Meaning } from './meanings';
import { createOverlap, type Overlap } from './overlap';

/** A corpus, read and embedded: what the searches for conflicts, duplicates and facts start from. */
export interface Study {
  corpus: Corpus;
  readings: Reading[];
  meanings: Map<Reading, Meaning>;
  /** The built-in level's candidates. */
  byWords: Pair[];
  /** Those and the neighbours in meaning, closest first. */
  matches: Match[];
  overlapOf: (a: Reading, b: Reading) => Overlap;
  inference: Inference;
  signal: AbortSignal | undefined;
}

export async function studyOf(corpus: Corpus, inference: Inference, signal?: AbortSignal): Promise<Study> {
  signal?.throwIfAborted();
  const readings = readCorpus(corpus);
  const meanings = await meaningsOf(readings, inference, signal);
  const byWords = candidatePairs(readings);
  const matches = matchesOf(meanings, byWords);
  return { corpus, readings, meanings, byWords, matches, overlapOf: createOverlap(readings), inference, signal };
}
