import type { Review } from '@shared/review';
import { Inbox, LayoutDashboard, type LucideIcon, Scale } from 'lucide-react';
import type { ComponentType } from 'react';
import { ContradictionsScreen } from '../features/contradictions/ContradictionsScreen';
import { OverviewScreen } from '../features/overview/OverviewScreen';
import { ReviewScreen } from '../features/review/ReviewScreen';
import type { Screen } from '../state/navigation';
import { openContradictions, waitingProposals } from '../state/selectors';

interface ScreenEntry {
  label: string;
  icon: LucideIcon;
  component: ComponentType;
  /** How many things on the screen wait for the person. */
  waiting?: (review: Review) => number;
}

/** In the sidebar's order. */
export const SCREENS: Record<Screen, ScreenEntry> = {
  overview: { label: 'Overview', icon: LayoutDashboard, component: OverviewScreen },
  contradictions: {
    label: 'Contradictions',
    icon: Scale,
    component: ContradictionsScreen,
    waiting: (review) => openContradictions(review).length,
  },
  review: {
    label: 'Review',
    icon: Inbox,
    component: ReviewScreen,
    waiting: (review) => waitingProposals(review).length,
  },
};
