import type { Comparison } from '@shared/across';
import type { acrossCalls } from '@shared/calls/across';
import type { Handlers } from '@shared/calls/types';
import type { ReadingProgress } from '@shared/reading';
import { createApi } from '../../services/api';
import type { CommandContext } from './context';

export type Across = Handlers<typeof acrossCalls>;

/** The calls with which the window compares agents. */
export function acrossOf({ environment }: CommandContext, onProgress?: (progress: ReadingProgress) => void): Across {
  return createApi({
    ...environment,
    samples: '',
    emit: (event) => {
      if (event.type === 'notice') environment.notify(event.message);
      if (event.type === 'shared-reading-progress') onProgress?.(event);
    },
  });
}

export async function compare(context: CommandContext): Promise<Comparison> {
  const comparison = await acrossOf(context).compareAgents({});
  for (const problem of comparison.problems) context.environment.notify(problem);
  return comparison;
}
