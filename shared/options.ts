import { z } from 'zod';
import { dreamOptionsSchema } from './dream';
import { STAGES } from './plan';

/** Optional writes and narrowed runs, which happen only when asked for. */
export const planOptionsSchema = z.object({
  only: z.enum(STAGES).optional(),
  saveReport: z.boolean().optional(),
  /** Also distil journals that are older than the usual window and not yet consolidated. */
  catchUp: z.boolean().optional(),
  markJournals: z.boolean().optional(),
  runNote: z.boolean().optional(),
  /** Offered for every layout, and for a dream. */
  redact: z.boolean().optional(),
  /** Without `redact`, redacts only the secrets of the findings with these ids, and their repeats. */
  redactOnly: z.array(z.string()).optional(),
  /** Dream instead of maintaining. */
  dream: dreamOptionsSchema.optional(),
});
export type PlanOptions = z.infer<typeof planOptionsSchema>;
export type PlanOption = Exclude<keyof PlanOptions, 'dream' | 'redactOnly'>;
