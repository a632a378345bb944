import type { Place } from '@shared/plan';
import { create } from 'zustand';
import type { ProposalStatus } from './selectors';

export type Screen =
  | 'overview'
  | 'review'
  | 'contradictions'
  | 'budget'
  | 'findings'
  | 'memory'
  | 'graph'
  | 'history'
  | 'settings';
export type Sheet = 'maintenance' | 'preview' | 'report' | 'read' | 'tell' | 'paste' | 'reader';

export interface ProposalFilter {
  text: string;
  status: ProposalStatus | 'all';
}

export const NO_FILTER: ProposalFilter = { text: '', status: 'all' };

export type Grouping = 'kind' | 'file';

interface NavigationState {
  screen: Screen;
  sheet: Sheet | null;
  /** The sheet that the open one was opened from. */
  sheetBefore: Sheet | null;
  /** The row in focus on each screen, by id, so that it keeps its place when the plan changes. */
  proposal: string | null;
  contradiction: string | null;
  /** The file on the Memory screen. */
  file: string | null;
  /** The lines whose file is open above any sheet. */
  source: Place | null;
  filter: ProposalFilter;
  grouping: Grouping;
}

export const useNavigation = create<NavigationState>(() => ({
  screen: 'overview',
  sheet: null,
  sheetBefore: null,
  proposal: null,
  contradiction: null,
  file: null,
  source: null,
  filter: NO_FILTER,
  grouping: 'kind',
}));

export function goTo(screen: Screen): void {
  useNavigation.setState({ screen, sheet: null });
}

/** Moves within the list of proposals as it is filtered. */
export function focusRow(key: string): void {
  useNavigation.setState({ proposal: key });
}

export function setFilter(change: Partial<ProposalFilter>): void {
  useNavigation.setState(({ filter }) => ({ filter: { ...filter, ...change } }));
}

export function setGrouping(grouping: Grouping): void {
  useNavigation.setState({ grouping });
}

export function showProposal(id: string): void {
  useNavigation.setState({ screen: 'review', sheet: null, proposal: id, filter: NO_FILTER });
}

export function showContradiction(id: string): void {
  useNavigation.setState({ screen: 'contradictions', sheet: null, contradiction: id });
}

export function showFile(file: string): void {
  useNavigation.setState({ screen: 'memory', sheet: null, source: null, file });
}

export function openSheet(sheet: Sheet): void {
  useNavigation.setState((state) => ({ sheet, sheetBefore: state.sheet }));
}

/** Returns to the sheet that led to this one, if one did. */
export function goBack(): void {
  useNavigation.setState(({ sheetBefore }) => ({ sheet: sheetBefore, sheetBefore: null }));
}

export function closeSheet(): void {
  useNavigation.setState({ sheet: null });
}

export function showSource(source: Place | null): void {
  useNavigation.setState({ source });
}
