import type { Analyser } from '../types';
import { conflictsIn } from './conflicts';
import { duplicatesIn } from './duplicates';
import { factsIn } from './facts';
import type { Inference } from './inference';
import { similarityIn } from './similarity';
import { studyOf } from './study';

/** The built-in level, and what the local models add to it. It rejects when they do. */
export function createModelsAnalyser(inference: Inference): Analyser {
  return {
    async judge(corpus, signal) {
      const study = await studyOf(corpus, inference, signal);
      const duplicates = await duplicatesIn(study);
      const conflicts = await conflictsIn(study, duplicates);
      const facts = await factsIn(study, conflicts);
      const embeddings = new Map(
        [...study.meanings].flatMap(([{ entry, repeats }, { situated }]) =>
          [entry, ...repeats].map(({ statement }) => [statement, situated] as const),
        ),
      );
      return { level: 'models', conflicts, duplicates, facts, similarity: similarityIn(study), embeddings };
    },
  };
}
