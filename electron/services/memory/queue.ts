import type { HandChange } from '@shared/by-hand';
import type { QueuedChange } from '@shared/calls/memory';
import { WinnowError } from '@shared/errors';
import { idOfChange } from '../../engine/by-hand/drafts';
import type { Step } from '../../engine/contract/step';
import { changesBetween } from '../../engine/tree/changes';
import { compose } from '../../engine/tree/compose';
import type { ReviewSession } from '../review/review-session';

function faultOf({ before, draft, proposal }: Step): string | undefined {
  const after = compose(before, [{ id: proposal.id, operations: draft.operations }]);
  if (changesBetween(before, after).length === 0) return 'That would change nothing.';
  for (const path of proposal.files.filter((each) => after.has(each))) {
    const [was, is] = [before.document(path).problems, after.document(path).problems];
    if (is.length > was.length) return `It would leave ${before.shownPath(path)} malformed. ${is.at(-1)?.message}`;
  }
  return undefined;
}

/** Queues a change as an approved proposal, with what the index needs because of it. It is refused if it cannot be written. */
export function queueChange(session: ReviewSession, change: HandChange): QueuedChange {
  const { planner } = session;
  const decisions = session.decisions();
  const id = idOfChange(change);
  const known = new Set(planner.forecast(decisions).steps.map(({ proposal }) => proposal.id));
  const verdicts = { ...decisions.verdicts, [id]: 'approve' as const };
  const { steps } = planner.forecast({ ...decisions, verdicts, byHand: { ...decisions.byHand, [id]: change } });
  const step = steps.find(({ proposal }) => proposal.id === id);
  const why = step
    ? (step.proposal.blocked ?? faultOf(step))
    : 'Winnow cannot make this change: the agent’s instructions link to that file, it is a symlink, or the agent has been told already.';
  if (why) throw new WinnowError('usage', why);
  // Whoever edits a note's line out of the index does not want it listed again.
  const listings = steps.filter(
    ({ proposal }) => proposal.kind === 'index' && !known.has(proposal.id) && change.action !== 'edit',
  );
  session.queue.addByHand(id, change);
  const approved = [id, ...listings.map(({ proposal }) => proposal.id)];
  return { id, review: session.decide({ verdicts: Object.fromEntries(approved.map((each) => [each, 'approve'])) }) };
}
