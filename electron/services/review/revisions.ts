import { randomUUID } from 'node:crypto';
import type { Plan } from '@shared/plan';
import type { Review } from '@shared/review';
import { type ReviewUpdate, updateBetween } from '@shared/review-update';

/** Enough for a few tabs that are each a step behind. */
const MOST_KEPT = 4;

/** The plans that were last sent, so that whoever holds one can be sent only what differs. */
export class Revisions {
  private sent: { revision: string; plan: Plan }[] = [];

  revisionOf(plan: Plan): string {
    const [latest] = this.sent;
    if (latest?.plan === plan) return latest.revision;
    // Not counted, or a restarted engine would take an old revision for one of its own.
    const revision = randomUUID();
    this.sent = [{ revision, plan }, ...this.sent].slice(0, MOST_KEPT);
    return revision;
  }

  updateSince(since: string, review: Review): ReviewUpdate {
    const held = this.sent.find(({ revision }) => revision === since);
    return held ? updateBetween(held.plan, review) : review;
  }
}
