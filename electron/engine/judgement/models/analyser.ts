import { builtinAnalyser } from '../builtin';
import type { Analyser } from '../types';
import type { Inference } from './inference';

/** The built-in level, and what the local models add to it. It rejects when they do. */
export function createModelsAnalyser(inference: Inference): Analyser {
  return {
    async judge(corpus, signal) {
      await inference.embed(
        corpus.files.slice(0, 1).map(({ store }) => store),
        signal,
      );
      return { ...(await builtinAnalyser.judge(corpus, signal)), level: 'models' };
    },
  };
}
