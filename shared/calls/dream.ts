import { z } from 'zod';
import { type Artifact, type Cycle, dreamOptionsSchema } from '../dream';
import type { Review } from '../review';
import { root, takes } from './types';

export const dreamCalls = {
  /** Runs and logs a cycle, with `progress` events. Its plan becomes the root's review. */
  dream: takes(dreamOptionsSchema.partial().extend({ root })).changesReview().returns<Review>(),
  /** Newest first. */
  dreamCycles: takes(z.object({ root })).returns<Cycle[]>(),
  /** The approved summaries and syntheses, newest first. */
  dreamArtifacts: takes(z.object({ root })).returns<Artifact[]>(),
};
