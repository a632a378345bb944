import { z } from 'zod';
import { answerSchema, verdictSchema } from '../decisions';
import { dreamOptionsSchema } from '../dream';
import { type PlanOptions, planOptionsSchema } from '../options';
import type { FileDiff } from '../plan';
import type { Review } from '../review';
import type { ReviewUpdate } from '../review-update';
import type { HandOver, RunResult, RunSummary } from '../runs';
import { id, reveal, root, takes } from './types';

/** Writes guarded files too, where they would be handed to the agent. */
const direct = z.boolean().optional();

const decisions = z.object({
  root,
  verdicts: z.record(id, verdictSchema.nullable()).optional(),
  answers: z.record(id, answerSchema.nullable()).optional(),
});
const since = z.string();

export const reviewCalls = {
  /**
   * Audits the root, with `progress` events. Earlier decisions that still apply are kept. With `meanwhile`, it returns
   * the built-in plan if the models have much to read, and `replan` returns theirs once they have finished.
   */
  scan: takes(planOptionsSchema.extend({ root, meanwhile: z.boolean().optional() }))
    .changesReview()
    .returns<Review>(),
  /** Runs and logs a cycle, with `progress` events. Its plan becomes the root's review. */
  dream: takes(dreamOptionsSchema.partial().extend({ root })).changesReview().returns<Review>(),
  /** Plans again with the same options. Null when neither the root nor what is remembered has changed. */
  replan: takes(z.object({ root })).changesReview().returns<Review | null>(),
  /** Sends `root-changed` events for this root instead of the viewer's last; null stops them. */
  watch: takes(z.object({ root: root.nullable(), viewer: z.string().optional() })).returns<null>(),
  /** The options of a review that still has decisions queued, to scan with when the root is opened again. */
  unfinishedOptions: takes(z.object({ root })).returns<PlanOptions>(),
  acknowledgeLost: takes(z.object({ root })).writes().returns<null>(),
  cancelScan: takes(z.object({ root })).returns<null>(),
  /** Queues decisions on the scanned plan; null takes one back. Nothing is written. */
  decide: takes(decisions).writes().changesReview().returns<Review>(),
  /** As `decide` and `replan`, for a caller that holds the review whose `revision` is `since`. */
  decideSince: takes(decisions.extend({ since })).writes().changesReview().returns<ReviewUpdate>(),
  replanSince: takes(z.object({ root, since })).changesReview().returns<ReviewUpdate | null>(),
  proposalDiff: takes(z.object({ root, id, reveal })).returns<FileDiff[]>(),
  /** What an answer would change, without giving it. Empty when it would only be recorded. */
  answerDiff: takes(z.object({ root, id, answer: answerSchema, reveal })).returns<FileDiff[]>(),
  /** Exactly what `apply` would write. */
  combinedDiff: takes(z.object({ root, reveal })).returns<FileDiff[]>(),
  /** Writes nothing unless the diff is still the one with this `seal`, by default that of the current plan. */
  apply: takes(z.object({ root, commit: z.boolean().optional(), seal: id.optional(), direct }))
    .writes()
    .returns<RunResult>(),
  /** The message for what waits for the agent, for the files as they are now. Writes nothing in the root. */
  handOverAgain: takes(z.object({ root })).writes().returns<HandOver>(),
  /** Without `run`, the latest run not yet undone. `only` picks single changes of it. */
  undo: takes(z.object({ root, run: id.optional(), only: z.array(id).optional(), direct }))
    .writes()
    .returns<RunResult>(),
  /** Newest first. */
  history: takes(z.object({ root })).returns<RunSummary[]>(),
};
