import type { Host } from '../workspace/host';
import type { ReviewSession } from './review-session';

/** What the calls that rest on a root's review are given. */
export interface ReviewHost extends Host {
  sessionOf: (root: string) => Promise<ReviewSession>;
}
