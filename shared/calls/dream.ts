import { z } from 'zod';
import type { Artifact, Cycle } from '../dream';
import { root, takes } from './types';

export const dreamCalls = {
  /** Newest first. */
  dreamCycles: takes(z.object({ root })).returns<Cycle[]>(),
  /** The approved summaries and syntheses, newest first. */
  dreamArtifacts: takes(z.object({ root })).returns<Artifact[]>(),
};
