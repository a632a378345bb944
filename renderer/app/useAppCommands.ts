import { useEffect } from 'react';
import { copyRequest } from '../features/reading/copyRequest';
import { goTo, openSheet, type Screen } from '../state/navigation';
import { notifyError } from '../state/notices';
import { offerReading, useReading } from '../state/reading';
import { useReview } from '../state/review';
import { useRuns } from '../state/run-status';
import { runMaintenance, showPastRun } from '../state/runs';
import { canApply, latestUndoable } from '../state/selectors';
import { chooseRoot, closeRoot } from '../state/session';
import { useWorkspace } from '../state/workspace';
import { type Handlers, useCommands } from '../commands/handlers';
import { listenForKeys } from '../commands/listener';

function maintain(): void {
  goTo('overview');
  runMaintenance(useReview.getState().options).catch(notifyError);
}

/** The keys, and the commands that belong to no screen. */
export function useAppCommands(): void {
  const writing = useRuns((state) => state.writing);
  const inRoot = useWorkspace((state) => state.overview !== null) && !writing;
  const lastRun = useWorkspace(({ history }) => latestUndoable(history));
  const scanning = useReview((state) => state.progress !== null);
  const reading = useReading((state) => state.progress !== null);
  const hasChanges = useReview(({ review }) => review !== null && canApply(review));
  const go = (screen: Screen): (() => void) | false => inRoot && (() => goTo(screen));
  useEffect(listenForKeys, []);
  const handlers: Handlers = {
    openFolder: !writing && (() => void chooseRoot().catch(notifyError)),
    switchAgent: inRoot && closeRoot,
    maintain: inRoot && !scanning && maintain,
    read: inRoot && !reading && (() => offerReading()),
    tell: inRoot && !reading && (() => openSheet('tell')),
    copyRequest: inRoot && (() => void copyRequest()),
    pasteAnswer: inRoot && (() => openSheet('paste')),
    combinedDiff: inRoot && hasChanges && (() => openSheet('preview')),
    // The report says what will be put back, and holds the button that does it.
    undoRun: inRoot && !!lastRun && (() => showPastRun(lastRun)),
    overview: go('overview'),
    contradictions: go('contradictions'),
    review: go('review'),
    budget: go('budget'),
    findings: go('findings'),
    memory: go('memory'),
    graph: go('graph'),
    history: go('history'),
    settings: go('settings'),
  };
  useCommands(handlers, { fallback: true });
}
