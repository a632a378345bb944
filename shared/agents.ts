import type { Discovery, RootListing, RootOverview } from './review';

export type AgentStatus = Pick<RootOverview, 'budget' | 'lastRun' | 'nextRun' | 'lastScan'>;

export interface Agents extends Discovery {
  /** Roots that the person took off the list. */
  forgotten: RootListing[];
}
