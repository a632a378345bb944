import { z } from 'zod';
import { answerSchema, verdictSchema } from '../decisions';
import { planOptionsSchema } from '../options';
import type { FileDiff } from '../plan';
import type { Review } from '../review';
import type { RunResult, RunSummary } from '../runs';
import { id, reveal, root, takes } from './types';

export const reviewCalls = {
  /** Audits the root, with `progress` events. Earlier decisions that still apply are kept. */
  scan: takes(planOptionsSchema.extend({ root })).returns<Review>(),
  cancelScan: takes(z.object({ root })).returns<null>(),
  /** Queues decisions on the scanned plan; null takes one back. Nothing is written. */
  decide: takes(
    z.object({
      root,
      verdicts: z.record(id, verdictSchema.nullable()).optional(),
      answers: z.record(id, answerSchema.nullable()).optional(),
    }),
  ).returns<Review>(),
  proposalDiff: takes(z.object({ root, id, reveal })).returns<FileDiff[]>(),
  /** What an answer would change, without giving it. Empty when it would only be recorded. */
  answerDiff: takes(z.object({ root, id, answer: answerSchema, reveal })).returns<FileDiff[]>(),
  /** Exactly what `apply` would write. */
  combinedDiff: takes(z.object({ root, reveal })).returns<FileDiff[]>(),
  apply: takes(z.object({ root, commit: z.boolean().optional() })).returns<RunResult>(),
  /** Without `run`, the latest run not yet undone. `only` picks single changes of it. */
  undo: takes(z.object({ root, run: id.optional(), only: z.array(id).optional() })).returns<RunResult>(),
  /** Newest first. */
  history: takes(z.object({ root })).returns<RunSummary[]>(),
};
