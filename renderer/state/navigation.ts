import type { Place } from '@shared/plan';
import { create } from 'zustand';

export type Screen = 'overview' | 'review' | 'contradictions' | 'budget' | 'findings' | 'settings';
export type Sheet = 'maintenance' | 'preview' | 'report';

interface NavigationState {
  screen: Screen;
  sheet: Sheet | null;
  /** The row in focus on each screen, by id, so that it keeps its place when the plan changes. */
  proposal: string | null;
  contradiction: string | null;
  /** The lines that the source viewer shows, above any sheet. */
  source: Place | null;
}

export const useNavigation = create<NavigationState>(() => ({
  screen: 'overview',
  sheet: null,
  proposal: null,
  contradiction: null,
  source: null,
}));

export function goTo(screen: Screen): void {
  useNavigation.setState({ screen, sheet: null });
}

export function showProposal(id: string): void {
  useNavigation.setState({ screen: 'review', sheet: null, proposal: id });
}

export function showContradiction(id: string): void {
  useNavigation.setState({ screen: 'contradictions', sheet: null, contradiction: id });
}

export function openSheet(sheet: Sheet): void {
  useNavigation.setState({ sheet });
}

export function closeSheet(): void {
  useNavigation.setState({ sheet: null });
}

export function showSource(source: Place | null): void {
  useNavigation.setState({ source });
}
