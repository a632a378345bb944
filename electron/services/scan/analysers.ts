import { errorInfo, WinnowError } from '@shared/errors';
import type { Backlog } from '@shared/models';
import type { AnalysisLevel } from '@shared/plan';
import { builtinAnalyser } from '../../engine/judgement/builtin';
import { createModelsAnalyser } from '../../engine/judgement/models/analyser';
import type { Analyser } from '../../engine/judgement/types';
import { modelsStatus, openInference } from '../models/models';

/** Without a level, the best one that is installed. */
export function analyserFor(home: string, level?: AnalysisLevel, onBacklog?: (backlog: Backlog) => void): Analyser {
  if (level === 'builtin') return builtinAnalyser;
  const { state, folder, problem = 'They cannot run here.' } = modelsStatus();
  if (state === 'ready') return withFallback(createModelsAnalyser(openInference(home, onBacklog)));
  if (state === 'damaged') return builtinInstead(problem);
  if (!level) return builtinAnalyser;
  const cause =
    state === 'unsupported' ? problem : `No models are installed in ${folder}. Run "winnow models install".`;
  throw new WinnowError('usage', `${cause} Or use --analysis builtin.`);
}

export function withFallback(models: Analyser): Analyser {
  return {
    async judge(corpus, signal) {
      try {
        return await models.judge(corpus, signal);
      } catch (error) {
        if (signal?.aborted) throw new WinnowError('cancelled', 'The scan was cancelled. Nothing was written.');
        return builtinInstead(errorInfo(error).message).judge(corpus, signal);
      }
    },
  };
}

function builtinInstead(cause: string): Analyser {
  const shortfall = `The models could not be used, so this plan comes from the built-in analysis, which finds less. ${cause}`;
  return { judge: async (corpus, signal) => ({ ...(await builtinAnalyser.judge(corpus, signal)), shortfall }) };
}
