import { errorInfo } from '@shared/errors';
import type { Review } from '@shared/review';
import { withUpdate } from '@shared/review-update';
import { count } from '@shared/wording';
import { neighbourOf } from './neighbour';
import { call } from './bridge';
import { closeSheet, useNavigation } from './navigation';
import { notify, notifyError } from './notices';
import { showReview, useReview } from './review';
import { useRuns } from './run-status';
import { isOpen, loadHistory, loadOverview, useWorkspace } from './workspace';

const NAMED_LOSSES = 3;

/** A replan that was asked for while something else was under way. */
let isDue = false;
/** Ends when the replan under way has, and the one that became due meanwhile. */
let replanning: Promise<void> | null = null;

/** Brings the plan up to date in place: the screen stays, and so do the rows that are not affected. */
export function replan(): Promise<void> {
  const root = useWorkspace.getState().overview?.root;
  isDue =
    root !== undefined && (replanning !== null || useRuns.getState().writing || useReview.getState().progress !== null);
  if (root && !isDue) replanning = replanNow(root);
  return replanning ?? Promise.resolve();
}

async function replanned(root: string): Promise<Review | null> {
  const held = useReview.getState().review;
  if (!held) return call('replan', { root });
  const update = await call('replanSince', { root, since: held.revision });
  return update && withUpdate(held.plan, update);
}

async function replanNow(root: string): Promise<void> {
  try {
    const review = await replanned(root);
    if (review && isOpen(root) && !useReview.getState().progress) {
      show(review);
      await loadOverview(root);
    }
    // A scan may have seen a change already that came after the history was read.
    if (isOpen(root)) await loadHistory(root);
  } catch (error) {
    const scanError = errorInfo(error);
    if (scanError.code !== 'cancelled' && isOpen(root)) {
      leaveApplySheet();
      useReview.setState({ review: null, scanError });
      notifyError(error);
    }
  } finally {
    replanning = null;
    await replanIfDue();
  }
}

async function replanIfDue(): Promise<void> {
  if (isDue) await replan();
}

function show(review: Review): void {
  const shown = useReview.getState().review;
  const cause =
    shown?.plan.analysis === 'builtin' && review.plan.analysis === 'models'
      ? 'The models have finished'
      : 'Files changed on disk';
  // A diff must not change under a finger that is on its way to Apply.
  if (shown?.outcome.seal !== review.outcome.seal && leaveApplySheet())
    notify(`${cause}, so the changes to apply are no longer those you saw. Look at them again.`);
  // Taking an earlier decision back must not bring back an approval of what has since changed.
  const stale = new Set(review.stale);
  const taken = useReview
    .getState()
    .taken.filter(({ inverse }) => !Object.keys(inverse.verdicts).some((id) => stale.has(id)));
  useReview.setState({ taken, scanError: null });
  showReview(review);
  if (shown) followFocus(shown, review);
}

function leaveApplySheet(): boolean {
  const { sheet } = useNavigation.getState();
  const isOffered = (sheet === 'preview' || sheet === 'maintenance') && !useRuns.getState().writing;
  if (isOffered) closeSheet();
  return isOffered;
}

/** When the row in focus goes, its successor or else its neighbour takes its place. */
function followFocus(before: Review, after: Review): void {
  const { proposal: focus, filter, grouping } = useNavigation.getState();
  const gone = before.plan.proposals.find(({ id }) => id === focus);
  if (!gone || after.plan.proposals.some(({ id }) => id === focus)) return;
  const successor = after.plan.proposals.find(
    ({ id, kind, files }) => kind === gone.kind && files[0] === gone.files[0] && after.stale.includes(id),
  );
  useNavigation.setState({ proposal: successor?.id ?? neighbourOf(gone.id, before, after, { filter, grouping }) });
}

function announceLosses({ lost, plan: { root } }: Review): void {
  const more = lost.length > NAMED_LOSSES ? ` · and ${lost.length - NAMED_LOSSES} more` : '';
  const titles = lost.slice(0, NAMED_LOSSES).join(' · ');
  notify(`${count(lost.length, 'approval')} no longer ${lost.length === 1 ? 'applies' : 'apply'}: ${titles}${more}`);
  call('acknowledgeLost', { root }).catch(notifyError);
}

/** Watches whichever root has a plan, until that root is closed. */
export function keepReviewValid(): void {
  useReview.subscribe(({ review, progress }, before) => {
    if (review && !before.review) call('watch', { root: review.plan.root }).catch(notifyError);
    if (review?.lost.length && review !== before.review) announceLosses(review);
    if (before.progress && !progress) void replanIfDue();
  });
  useWorkspace.subscribe(({ overview }, before) => {
    if (before.overview && !overview) call('watch', { root: null }).catch(notifyError);
  });
}
