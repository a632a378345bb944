import type { Verdict } from '@shared/decisions';
import type { Proposal } from '@shared/plan';
import type { Review } from '@shared/review';
import { useMemo, useState } from 'react';
import { focusRow, useNavigation } from '../../state/navigation';
import { setVerdict } from '../../state/review';
import { approvableTogether, statusOf, takesVerdict } from '../../state/selectors';
import {
  bundleLeaders,
  grouped,
  withStatus,
  withText,
  nextWaiting,
  type Row,
  rowsOf,
  type Stop,
  waitingAmong,
} from '../../state/proposalRows';

/** The list as it is filtered, grouped and selected, and all that can be done to it. */
export interface Queue {
  rows: Row[];
  shown: Proposal[];
  /** Absent when the filter leaves nothing. */
  current?: Stop;
  /** The rows that the next key is likely to lead to. */
  upcoming: Stop[];
  /** What is both selected and shown: nothing is decided unseen. */
  selection: ReadonlySet<Proposal>;
  move: (step: number) => void;
  setOpen: (bundle: string, open: boolean) => void;
  select: (proposals: Proposal[], selected: boolean) => void;
  toggle: (row: Row) => void;
  selectUpTo: (stop: Stop) => void;
  clearSelection: () => void;
  /** Decides the selection, or else the row in focus, and advances. */
  decide: (verdict: Verdict | null) => void;
  decideWaiting: (proposals: Proposal[], verdict: Verdict) => void;
}

const NONE: ReadonlySet<string> = new Set();

function idsOf(proposals: Proposal[]): string[] {
  return proposals.map(({ id }) => id);
}

function withKeys(set: ReadonlySet<string>, keys: string[], present: boolean): ReadonlySet<string> {
  const changed = new Set(set);
  for (const key of keys) changed[present ? 'add' : 'delete'](key);
  return changed;
}

export function useQueue(review: Review): Queue {
  const filter = useNavigation((state) => state.filter);
  const grouping = useNavigation((state) => state.grouping);
  const focused = useNavigation((state) => state.proposal);
  const [expanded, setExpanded] = useState(NONE);
  const [selectedIds, setSelectedIds] = useState(NONE);

  // Unless the filter is on status, a decision leaves thousands of rows as they are.
  const { proposals: all } = review.plan;
  const found = useMemo(() => withText(all, filter.text), [all, filter.text]);
  const shown = useMemo(() => withStatus(found, filter.status, review), [found, filter.status, review]);
  const groups = useMemo(() => grouped(shown, grouping), [shown, grouping]);
  // Any member opens a bundle alike, so a step within one leaves thousands of rows as they are.
  const leader = useMemo(() => bundleLeaders(groups), [groups]).get(focused) ?? null;
  const rows = useMemo(() => rowsOf(groups, expanded, leader), [groups, expanded, leader]);
  const selection = useMemo(() => new Set(shown.filter(({ id }) => selectedIds.has(id))), [shown, selectedIds]);
  const stops = useMemo(() => rows.filter((row) => row.type !== 'heading'), [rows]);
  const current = stops.find(({ key }) => key === focused) ?? stops[0];
  const position = current ? stops.indexOf(current) : 0;

  const isWaiting = (proposal: Proposal): boolean => statusOf(proposal, review) === 'waiting';
  const select = (proposals: Proposal[], selected: boolean): void =>
    setSelectedIds((ids) => withKeys(ids, idsOf(proposals.filter(takesVerdict)), selected));
  const targetsOf = (stop: Stop, verdict: Verdict | null): Proposal[] => {
    if (selection.size > 0) return [...selection];
    if (verdict === 'approve' && stop.type === 'bundle' && stop.proposals.some(isWaiting))
      return approvableTogether(stop.proposals.filter(isWaiting));
    // Exceptions made within a bundle outlast the decision on the rest.
    const waiting = verdict ? stop.proposals.filter(isWaiting) : [];
    return waiting.length > 0 ? waiting : stop.proposals.filter(takesVerdict);
  };
  return {
    rows,
    shown,
    current,
    selection,
    select,
    upcoming: [stops[position + 1], current && nextWaiting(stops, current, isWaiting)].filter((stop) => !!stop),
    move: (step) => {
      const target = stops[Math.max(0, Math.min(stops.length - 1, position + step))];
      if (target) focusRow(target.key);
    },
    setOpen: (bundle, open) => {
      setExpanded((keys) => withKeys(keys, [bundle], open));
      focusRow(bundle);
    },
    toggle: ({ proposals }) =>
      select(
        proposals,
        proposals.some((proposal) => takesVerdict(proposal) && !selection.has(proposal)),
      ),
    selectUpTo: (stop) => {
      const ends = [position, stops.indexOf(stop)];
      const range = stops.slice(Math.min(...ends), Math.max(...ends) + 1);
      select(
        range.flatMap((row) => (row.type === 'bundle' && row.open ? [] : row.proposals)),
        true,
      );
    },
    clearSelection: () => setSelectedIds(NONE),
    decide: (verdict) => {
      if (!current) return;
      const targets = new Set(targetsOf(current, verdict));
      // What is arguable is approved one by one, so the key leads into its bundle.
      const first = current.type === 'bundle' && targets.size === 0 && current.proposals.find(isWaiting);
      if (first) {
        focusRow(first.id);
        return;
      }
      focusRow(current.key);
      void setVerdict(idsOf([...targets]), verdict);
      setSelectedIds(NONE);
      const next = verdict && nextWaiting(stops, current, (other) => isWaiting(other) && !targets.has(other));
      if (next) focusRow(next.key);
    },
    decideWaiting: (proposals, verdict) => {
      const waiting = waitingAmong(proposals, review);
      void setVerdict(idsOf(verdict === 'approve' ? approvableTogether(waiting) : waiting), verdict);
    },
  };
}
