import { z } from 'zod';
import { planOptionsSchema } from '@shared/options';

/** The plan that was last shown, as far as is needed to tell what has changed since. */
export const seenPlanSchema = z.object({
  /** The root's digest. Null after Winnow's own write, which turns nothing stale. */
  disk: z.string().nullable(),
  options: planOptionsSchema,
  /** By proposal or contradiction id. */
  rows: z.record(z.string(), z.object({ title: z.string(), digest: z.string() })),
  stale: z.array(z.string()),
  lost: z.array(z.string()),
});
export type SeenPlan = z.infer<typeof seenPlanSchema>;
