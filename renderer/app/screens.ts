import type { Review } from '@shared/review';
import {
  BookOpenText,
  Flag,
  Gauge,
  History,
  Inbox,
  LayoutDashboard,
  type LucideIcon,
  Scale,
  Settings,
  Waypoints,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { ContradictionsScreen } from '../features/contradictions/ContradictionsScreen';
import { BudgetScreen } from '../features/budget/BudgetScreen';
import { FindingsScreen } from '../features/findings/FindingsScreen';
import { SettingsScreen } from '../features/settings/SettingsScreen';
import { GraphScreen } from '../features/graph/GraphScreen';
import { HistoryScreen } from '../features/history/HistoryScreen';
import { MemoryScreen } from '../features/memory/MemoryScreen';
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
  budget: { label: 'Budget', icon: Gauge, component: BudgetScreen },
  findings: { label: 'Findings', icon: Flag, component: FindingsScreen },
  memory: { label: 'Memory', icon: BookOpenText, component: MemoryScreen },
  graph: { label: 'Graph', icon: Waypoints, component: GraphScreen },
  history: { label: 'History', icon: History, component: HistoryScreen },
  settings: { label: 'Settings', icon: Settings, component: SettingsScreen },
};
