import type { Proposal, ProposalKind } from '@shared/plan';
import {
  Archive,
  ArrowDownToLine,
  ArrowUpToLine,
  Bookmark,
  CalendarCheck,
  EyeOff,
  FileText,
  FolderInput,
  FolderTree,
  Link,
  ListTree,
  type LucideIcon,
  Merge,
  PencilLine,
  Plus,
  Scissors,
  ScrollText,
  Split,
  TrendingDown,
  Waypoints,
  Wrench,
} from 'lucide-react';

/** In the order of the list: what changes meaning comes first, housekeeping last. */
export const KINDS: Record<ProposalKind, { label: string; icon: LucideIcon }> = {
  redact: { label: 'Redact', icon: EyeOff },
  merge: { label: 'Merge', icon: Merge },
  correct: { label: 'Correct', icon: PencilLine },
  prune: { label: 'Prune', icon: Scissors },
  add: { label: 'Add', icon: Plus },
  promote: { label: 'Promote', icon: ArrowUpToLine },
  demote: { label: 'Demote', icon: ArrowDownToLine },
  split: { label: 'Split', icon: Split },
  archive: { label: 'Archive', icon: Archive },
  move: { label: 'Move', icon: FolderInput },
  absolutize: { label: 'Fix dates', icon: CalendarCheck },
  decay: { label: 'Decay', icon: TrendingDown },
  fold: { label: 'Fold', icon: FolderTree },
  summarize: { label: 'Summarise', icon: ScrollText },
  relate: { label: 'Relate', icon: Waypoints },
  link: { label: 'Link', icon: Link },
  repair: { label: 'Repair', icon: Wrench },
  index: { label: 'Index', icon: ListTree },
  mark: { label: 'Mark', icon: Bookmark },
  report: { label: 'Report', icon: FileText },
};

export interface ProposalGroup {
  label: string;
  icon: LucideIcon;
  proposals: Proposal[];
}

export function groupByKind(proposals: Proposal[]): ProposalGroup[] {
  return Object.entries(KINDS)
    .map(([kind, heading]) => ({ ...heading, proposals: proposals.filter((proposal) => proposal.kind === kind) }))
    .filter((group) => group.proposals.length > 0);
}
