import type { Params, ScanStep } from '@shared/api';
import type { Answer, Verdict } from '@shared/decisions';
import { type ErrorInfo, errorInfo } from '@shared/errors';
import type { Backlog } from '@shared/models';
import type { Review } from '@shared/review';
import { withUpdate } from '@shared/review-update';
import { create } from 'zustand';
import { call } from './bridge';
import { combined, type DecisionChange, inverseOf, isInEffect, NO_CHANGE, withChange } from './changes';
import { focusRow, showContradiction, showProposal, useNavigation } from './navigation';
import { notifyError } from './notices';
import { currentRoot, isOpen, useWorkspace } from './workspace';

export type ScanOptions = Omit<Params<'scan'>, 'root' | 'meanwhile'>;

export interface ScanProgress {
  step: ScanStep;
  detail?: string;
}

interface Step {
  change: DecisionChange;
  inverse: DecisionChange;
  /** The row of the list that was in focus. Without one, `undo` leaves the screen as it is. */
  row: string | null;
  /** For a pin or an edit, which is no verdict and goes to the engine by a call of its own. */
  undo?: () => Promise<void>;
}

interface ReviewState {
  review: Review | null;
  /** What the plan in `review` was asked to cover. */
  options: ScanOptions;
  /** Null unless a scan is under way. */
  progress: ScanProgress | null;
  /** Null unless the models are at work behind a built-in plan. */
  backlog: Backlog | null;
  scanError: ErrorInfo | null;
  /** Decisions on their way to the engine. Until they arrive, the outcome is out of date. */
  deciding: number;
  unconfirmed: Step[];
  /** What can be taken back, oldest first. */
  taken: Step[];
}

export const useReview = create<ReviewState>(() => ({
  review: null,
  options: {},
  progress: null,
  backlog: null,
  scanError: null,
  deciding: 0,
  unconfirmed: [],
  taken: [],
}));

/** Calls that read the whole root wait for this, or they would hold the scan up. */
export function useIsScanning(): boolean {
  return useReview(({ progress }) => progress !== null);
}

/** Resolves to null when the scan failed or was cancelled. With `meanwhile`, it does not wait long for the models. */
export async function scan(options: ScanOptions = {}, { meanwhile } = { meanwhile: true }): Promise<Review | null> {
  const root = currentRoot();
  useReview.setState({ progress: { step: 'read' }, backlog: null, scanError: null });
  try {
    await decisionsSent();
    const review = await call('scan', { root, ...options, meanwhile });
    if (!isOpen(root)) return null;
    // Decisions on a dream or another stage are set aside with it.
    const before = useReview.getState();
    if (before.review?.plan.dream || before.options.only !== options.only) useReview.setState({ taken: [] });
    showReview(review);
    useReview.setState({ options, progress: null });
    return review;
  } catch (error) {
    if (isOpen(root)) useReview.setState({ review: null, progress: null, scanError: errorInfo(error) });
    return null;
  }
}

export function cancelScan(): void {
  call('cancelScan', { root: currentRoot() }).catch(notifyError);
}

/** Shows a review from the engine, with the decisions that the engine has yet to confirm. */
export function showReview(review: Review): void {
  const change = changeOf(useReview.getState().unconfirmed);
  useReview.setState({ review: { ...review, decisions: withChange(review.decisions, change) } });
}

function changeOf(steps: Step[]): DecisionChange {
  return steps.reduce((all, step) => combined(all, step.change), NO_CHANGE);
}

function rollBack(steps: Step[]): void {
  const { review, taken } = useReview.getState();
  if (!review) return;
  useReview.setState({ taken: taken.filter((step) => !steps.includes(step)) });
  const decisions = steps.reduceRight((all, { inverse }) => withChange(all, inverse), review.decisions);
  showReview({ ...review, decisions });
}

/** Sends all that has gathered in one call, so that fast keys never queue up behind a large plan. */
async function send(root: string): Promise<void> {
  const { unconfirmed: steps, review: held } = useReview.getState();
  if (!isOpen(root) || steps.length === 0) return;
  const settle = (): void => {
    const unconfirmed = useReview.getState().unconfirmed.filter((step) => !steps.includes(step));
    useReview.setState({ unconfirmed, deciding: unconfirmed.length });
  };
  try {
    const change = { root, ...changeOf(steps) };
    const review = held
      ? withUpdate(held.plan, await call('decideSince', { ...change, since: held.revision }))
      : await call('decide', change);
    settle();
    if (isOpen(root)) showReview(review);
  } catch (error) {
    settle();
    if (isOpen(root)) rollBack(steps);
    notifyError(error);
  }
}

/** A verdict waits this long to be sent, so that the engine's work and its reply do not delay the next diff. */
const DRAWING_MS = 40;

let sending = Promise.resolve();

/** Another plan must wait for this, or decisions would arrive on a plan that they were not taken on. */
export function decisionsSent(): Promise<void> {
  return sending;
}

/** Sends what is still waiting its turn at once, for when the root or the window is left. Returns what that is. */
export function sendDecisionsNow(): DecisionChange {
  const root = useWorkspace.getState().overview?.root;
  if (root) sending = Promise.all([sending, send(root)]).then(() => undefined);
  return changeOf(useReview.getState().unconfirmed);
}

/** Lets `takeBack` undo something other than a verdict or an answer, in its turn. Nothing, if `done` fails. */
export function addToTaken<T>(row: string | null, done: Promise<T>, undo: (result: T) => Promise<void>): void {
  const step: Step = { change: NO_CHANGE, inverse: NO_CHANGE, row, undo: () => done.then(undo, () => undefined) };
  useReview.setState(({ taken }) => ({ taken: [...taken, step] }));
  done.catch(() => useReview.setState(({ taken }) => ({ taken: taken.filter((each) => each !== step) })));
}

/** Shows a decision at once. Resolves when the engine has stored it, or it has been rolled back. */
function decide(change: DecisionChange, { remember } = { remember: true }): Promise<void> {
  const root = currentRoot();
  const { review, unconfirmed, taken } = useReview.getState();
  if (!review || isInEffect(change, review.decisions)) return sending;
  const step = { change, inverse: inverseOf(change, review.decisions), row: useNavigation.getState().proposal };
  useReview.setState({
    review: { ...review, decisions: withChange(review.decisions, change) },
    unconfirmed: [...unconfirmed, step],
    deciding: unconfirmed.length + 1,
    taken: remember ? [...taken, step] : taken,
  });
  const leadsToDiff = Object.keys(change.verdicts).length > 0;
  const drawn = leadsToDiff ? new Promise((resolve) => setTimeout(resolve, DRAWING_MS)) : undefined;
  return (sending = Promise.all([sending, drawn]).then(() => send(root)));
}

/** Takes the last decision back, be it verdicts, an answer, a pin or an edit, and goes to where it was made. */
export function takeBack(): Promise<void> {
  const { taken } = useReview.getState();
  const step = taken.at(-1);
  if (!step) return sending;
  useReview.setState({ taken: taken.slice(0, -1) });
  if (step.undo) {
    const root = currentRoot();
    return step.undo().then(() => {
      if (isOpen(root) && step.row !== null) showProposal(step.row);
    }, notifyError);
  }
  const [answered] = Object.keys(step.change.answers);
  const ids = Object.keys(step.change.verdicts);
  const row = ids.length === 1 ? ids[0] : step.row;
  if (answered) showContradiction(answered);
  else if (useNavigation.getState().screen !== 'review') showProposal(row ?? '');
  else if (row) focusRow(row);
  return decide(step.inverse, { remember: false });
}

// What has been applied is undone as a run, not taken back.
useWorkspace.subscribe(({ history }, earlier) => {
  if (history[0]?.run !== earlier.history[0]?.run) useReview.setState({ taken: [] });
});

/** A null verdict takes the decision back. */
export function setVerdict(ids: string[], verdict: Verdict | null): Promise<void> {
  return decide({ answers: {}, verdicts: Object.fromEntries(ids.map((id) => [id, verdict])) });
}

export function setAnswer(id: string, answer: Answer | null): Promise<void> {
  return decide({ verdicts: {}, answers: { [id]: answer } });
}
