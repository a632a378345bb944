import { Ban, Circle, CircleCheck, CircleX, Clock, Lock, type LucideIcon } from 'lucide-react';
import type { ProposalStatus } from '../../state/selectors';
import type { Tone } from '../../ui/tone';

export const STATUSES: Record<ProposalStatus, { label: string; icon: LucideIcon; tone: Tone }> = {
  waiting: { label: 'Waiting', icon: Circle, tone: 'neutral' },
  approved: { label: 'Approved', icon: CircleCheck, tone: 'success' },
  held: { label: 'Approved, but held', icon: Lock, tone: 'warning' },
  rejected: { label: 'Rejected', icon: CircleX, tone: 'danger' },
  deferred: { label: 'Deferred', icon: Clock, tone: 'neutral' },
  blocked: { label: 'Cannot be written', icon: Ban, tone: 'danger' },
};
