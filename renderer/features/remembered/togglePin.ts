import { bySteps, type Pinnable } from '@shared/remembered';
import { call } from '../../state/bridge';
import { dismissNotice, notify } from '../../state/notices';
import { addToTaken } from '../../state/review';
import { replan } from '../../state/watching';
import { approveAgain, approvedMoves } from '../budget/approvals';

function noticeOf({ subjects }: Pinnable): string {
  const what = subjects.length === 1 ? subjects[0]?.text : `${subjects.length} memories`;
  return `Pinned ${what}. U takes that back, and so does Unpin in Settings.`;
}

/** Pins or unpins what a proposal is about, as a decision that can be taken back. */
export function togglePin(root: string, id: string): Promise<unknown> {
  const approved = approvedMoves();
  const done = toggle(root, id);
  addToTaken(id, done, (result) => takeBack(root, id, result).then(() => approveAgain(root, approved)));
  return done;
}

async function toggle(root: string, id: string): Promise<Pinnable> {
  const { pinned } = await call('pinnable', { root, id });
  const result = await call('pin', { root, id, pinned: !pinned });
  if (result.pinned && result.subjects.length > 0) notify(noticeOf(result));
  await replan();
  return result;
}

/** A pin usually takes its row out of the plan, so it is found by its keys. Earlier pins of the same memories stay. */
async function takeBack(root: string, id: string, result: Pinnable): Promise<void> {
  if (result.pinned) {
    const made = (await call('remembered', { root })).filter(({ key }) => result.changed?.includes(key));
    for (const { key } of bySteps(made)) await call('forget', { root, key });
    dismissNotice(noticeOf(result));
  } else await call('pin', { root, id, pinned: true });
  await replan();
}
