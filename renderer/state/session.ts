import type { WinnowEvent } from '@shared/api';
import { errorInfo } from '@shared/errors';
import type { LayoutName } from '@shared/plan';
import type { RootOverview } from '@shared/review';
import { call, desktop } from './bridge';
import { loadModelsStatus, useModels } from './models';
import { goTo, useNavigation } from './navigation';
import { clearNotices, notify, notifyError } from './notices';
import { showOutcome, stopReading, useReading } from './reading';
import { cancelScan, scan, type ScanOptions, sendDecisionsNow, useReview } from './review';
import { keepReviewValid, replan } from './watching';
import { currentRoot, isOpen, loadHistory, loadOverview, useWorkspace } from './workspace';

export function closeRoot(): void {
  const { progress, backlog } = useReview.getState();
  if (useWorkspace.getState().overview) clearNotices();
  sendDecisionsNow();
  stopReading();
  useReading.setState(useReading.getInitialState());
  if (progress ?? backlog) cancelScan();
  useWorkspace.setState(useWorkspace.getInitialState());
  useReview.setState(useReview.getInitialState());
  useNavigation.setState(useNavigation.getInitialState());
}

async function enter(open: () => Promise<RootOverview>): Promise<void> {
  closeRoot();
  useWorkspace.setState({ opening: true });
  try {
    useWorkspace.setState({ overview: await open(), opening: false });
  } catch (error) {
    useWorkspace.setState({ problem: errorInfo(error), opening: false });
    return;
  }
  await Promise.all([loadHistory(currentRoot()).catch(notifyError), resume(currentRoot())]);
}

/** Scans with the options that the queued decisions were taken under, unless others are given. */
async function resume(root: string, options?: ScanOptions): Promise<void> {
  useReview.setState({ progress: { step: 'read' } });
  // Whatever makes this fail makes the scan fail too, which says so.
  const wanted = options ?? (await call('unfinishedOptions', { root }).catch(() => ({})));
  if (isOpen(root)) await scan(wanted);
}

export function openRoot(root: string): Promise<void> {
  return enter(() => call('openRoot', { root }));
}

export function openSample(layout: LayoutName): Promise<void> {
  return enter(() => call('openSample', { layout }));
}

export async function chooseRoot(): Promise<void> {
  const folder = await desktop().chooseFolder();
  if (folder) await openRoot(folder);
}

/** Reads the open root again. The old plan goes first: it describes files that may no longer be there. */
export async function refreshRoot(options?: ScanOptions): Promise<void> {
  const root = currentRoot();
  useReview.setState({ review: null, progress: { step: 'read' } });
  await Promise.all([loadHistory(root).catch(notifyError), loadOverview(root).catch(notifyError)]);
  if (isOpen(root)) await resume(root, options);
}

function handleEvent(event: WinnowEvent): void {
  switch (event.type) {
    case 'progress':
      if (isOpen(event.root) && useReview.getState().progress) useReview.setState({ progress: event });
      break;
    case 'models-progress':
      if (useModels.getState().progress) useModels.setState({ progress: event });
      break;
    case 'models-backlog':
      if (isOpen(event.root)) useReview.setState({ backlog: event.backlog });
      break;
    case 'root-changed':
      if (isOpen(event.root)) void replan();
      break;
    case 'reading-progress':
      if (isOpen(event.root) && useReading.getState().progress) useReading.setState({ progress: event });
      break;
    case 'findings-submitted':
      if (isOpen(event.root))
        showOutcome({ title: `From ${event.by}`, accepted: event.accepted, dropped: [], problems: [] });
      break;
    case 'open-root':
      if (!isOpen(event.root)) void openRoot(event.root);
      else if (!useNavigation.getState().sheet) goTo('overview');
      break;
    case 'schedules-changed':
    case 'shared-reading-progress':
      // Whatever shows these listens for itself.
      break;
    case 'notice':
      notify(event.message);
      break;
    case 'engine-restarted':
      notify('Part of Winnow stopped unexpectedly and was restarted. Your decisions are kept.');
      if (useWorkspace.getState().overview) void refreshRoot(useReview.getState().options);
      break;
  }
}

export async function startSession(): Promise<void> {
  window.winnow.onEvent(handleEvent);
  keepReviewValid();
  loadModelsStatus().catch(notifyError);
  const root = await desktop().initialRoot();
  if (!root) return;
  void openRoot(root);
  useWorkspace.setState({ launching: true });
}
