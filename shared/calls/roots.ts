import { z } from 'zod';
import { LAYOUT_NAMES } from '../plan';
import type { Discovery, RootOverview, Sample } from '../review';
import { root, takes } from './types';

export const rootCalls = {
  listSamples: takes(z.object({})).returns<Sample[]>(),
  /** Makes a scratch copy of a sample, and opens it. */
  openSample: takes(z.object({ layout: z.enum(LAYOUT_NAMES) })).returns<RootOverview>(),
  /** Roots that were opened before, and those in the usual places. */
  listRoots: takes(z.object({})).returns<Discovery>(),
  /** Rejects with `halted` when the folder is not one maintainable root. */
  openRoot: takes(z.object({ root })).returns<RootOverview>(),
};
