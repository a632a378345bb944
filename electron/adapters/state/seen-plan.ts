import { z } from 'zod';
import { decisionsSchema } from '@shared/decisions';
import { planOptionsSchema } from '@shared/options';

const rowSchema = z.object({
  title: z.string(),
  digest: z.string(),
  /** Set on a derived proposal. Without it, its digest may include the time of the run. */
  unstamped: z.boolean().optional(),
});
/** By proposal or contradiction id. */
const rowsSchema = z.record(z.string(), rowSchema);

/** Decisions on a plan that one of another scope, such as a dream, has taken the place of. */
const setAsideSchema = decisionsSchema
  .pick({ verdicts: true, edits: true })
  .required()
  .extend({ disk: z.string().nullable(), options: planOptionsSchema, rows: rowsSchema });
export type SetAside = z.infer<typeof setAsideSchema>;

/** The plan that was last shown, as far as is needed to tell what has changed since. */
export const seenPlanSchema = z.object({
  /** The root's digest. Null after Winnow's own write, which turns nothing stale. */
  disk: z.string().nullable(),
  options: planOptionsSchema,
  rows: rowsSchema,
  stale: z.array(z.string()),
  lost: z.array(z.string()),
  /** Oldest first. */
  aside: z.array(setAsideSchema).optional(),
});
export type SeenPlan = z.infer<typeof seenPlanSchema>;
