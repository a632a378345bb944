import { z } from 'zod';

export const verdictSchema = z.enum(['approve', 'reject', 'defer']);
export type Verdict = z.infer<typeof verdictSchema>;

export const answerSchema = z.discriminatedUnion('choice', [
  z.object({ choice: z.enum(['a', 'b', 'both', 'defer']) }),
  z.object({ choice: z.literal('own'), text: z.string().trim().min(1).max(10_000) }),
]);
/** How a person settled a contradiction. `defer` leaves it open, but releases what it holds. */
export type Answer = z.infer<typeof answerSchema>;

/** A person's rewording of one file: the text that the proposal gave it, and the text that they made of that. */
const fileEditSchema = z.object({ path: z.string(), proposed: z.string(), edited: z.string() });
export type FileEdit = z.infer<typeof fileEditSchema>;

export const decisionsSchema = z.object({
  /** By proposal id. */
  verdicts: z.record(z.string(), verdictSchema),
  /** By contradiction id. */
  answers: z.record(z.string(), answerSchema),
  /** By proposal id. */
  edits: z.record(z.string(), z.array(fileEditSchema)).optional(),
});
export type Decisions = z.infer<typeof decisionsSchema>;

export const NO_DECISIONS: Decisions = { verdicts: {}, answers: {} };
