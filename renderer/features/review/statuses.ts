import type { Proposal } from '@shared/plan';
import type { Review } from '@shared/review';
import { Ban, Circle, CircleCheck, CircleX, Clock, Lock, type LucideIcon } from 'lucide-react';
import { type ProposalStatus, statusOf } from '../../state/selectors';
import { formatNumber } from '../../ui/format';
import type { Tone } from '../../ui/tone';

export const STATUSES: Record<ProposalStatus, { label: string; icon: LucideIcon; tone: Tone }> = {
  waiting: { label: 'Waiting', icon: Circle, tone: 'neutral' },
  approved: { label: 'Approved', icon: CircleCheck, tone: 'success' },
  held: { label: 'Approved, but must wait', icon: Lock, tone: 'warning' },
  rejected: { label: 'Rejected', icon: CircleX, tone: 'danger' },
  deferred: { label: 'Deferred', icon: Clock, tone: 'neutral' },
  blocked: { label: 'Cannot be written', icon: Ban, tone: 'danger' },
};

const TALLIED: ProposalStatus[] = ['approved', 'held', 'rejected', 'deferred', 'waiting'];

export function tally(proposals: Proposal[], review: Review): string {
  const counts: Partial<Record<ProposalStatus, number>> = {};
  for (const proposal of proposals) {
    const status = statusOf(proposal, review);
    counts[status] = (counts[status] ?? 0) + 1;
  }
  return TALLIED.flatMap((status) => {
    const count = counts[status];
    return count ? `${formatNumber(count)} ${status === 'held' ? 'approved but must wait' : status}` : [];
  }).join(' · ');
}

/** Several proposals are waiting while any one is. Otherwise they have the commonest status. */
export function statusOfAll(proposals: Proposal[], review: Review): ProposalStatus {
  const counts = new Map<ProposalStatus, number>();
  for (const proposal of proposals) {
    const status = statusOf(proposal, review);
    if (status === 'waiting') return status;
    counts.set(status, (counts.get(status) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 'waiting';
}
