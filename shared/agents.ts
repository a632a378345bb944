import { z } from 'zod';
import type { Discovery, RootListing, RootOverview } from './review';

/** What was left for a person when the root was last looked at. */
export const backlogSchema = z.object({ contradictions: z.number(), proposals: z.number() });

export const lastScanSchema = backlogSchema.extend({ at: z.string() });
export type LastScan = z.infer<typeof lastScanSchema>;

export interface AgentStatus extends Pick<RootOverview, 'budget' | 'lastRun' | 'nextRun'> {
  /** Null when the root was never scanned in the app, or a run has outdated that scan. */
  lastScan: LastScan | null;
}

export interface Agents extends Discovery {
  /** Roots that the person took off the list. */
  forgotten: RootListing[];
}
