import { z } from 'zod';

/** What was left for a person when the root was last looked at. */
export const backlogSchema = z.object({ contradictions: z.number(), proposals: z.number() });

export const lastScanSchema = backlogSchema.extend({ at: z.string() });
export type LastScan = z.infer<typeof lastScanSchema>;
