import { WinnowError } from '@shared/errors';
import type { AnalysisLevel } from '@shared/plan';
import { builtinAnalyser } from '../engine/judgement/builtin';
import type { Analyser } from '../engine/judgement/types';

export function analyserFor(level: AnalysisLevel = 'builtin'): Analyser {
  if (level === 'models') throw new WinnowError('usage', 'No models are installed. Use --analysis builtin.');
  return builtinAnalyser;
}
