import { WinnowError } from '@shared/errors';
import type { Review } from '@shared/review';
import { call } from '../../state/bridge';
import { type Draft, dropDraft, type EditDraft, editedTexts, typedIn } from '../../state/drafts';
import { addToTaken, showReview, useReview } from '../../state/review';
import { isOpen } from '../../state/workspace';
import { giveWording, wordedAnswer } from '../../state/wordedAnswer';
import { editLines } from '../by-hand/changeMemory';

async function changeEdit(root: string, id: string, request: Promise<Review>): Promise<void> {
  const show = (review: Review): void => {
    if (isOpen(root)) showReview(review);
  };
  addToTaken(id, request, () => call('takeEditBack', { root, id }).then(show));
  show(await request);
}

export function saveEdit(draft: EditDraft): Promise<void> {
  const { root, id, reveal } = draft;
  return changeEdit(root, id, call('editProposal', { root, id, reveal, files: editedTexts(draft) }));
}

export function resetEdit(root: string, id: string): Promise<void> {
  return changeEdit(root, id, call('resetProposal', { root, id }));
}

/** Saves a draft of the present plan away from its editor. One that is refused stays. */
export async function saveDraft(draft: Draft): Promise<void> {
  if (draft.type !== 'answer') {
    await (draft.type === 'edit' ? saveEdit(draft) : editLines(draft.root, draft.shown, draft.typed));
    dropDraft(draft.key);
    return;
  }
  const row = useReview.getState().review?.plan.contradictions.find(({ id }) => id === draft.id);
  const answer = row && draft.choice && wordedAnswer(row, draft.choice, typedIn(draft).join(''));
  if (!answer) throw new WinnowError('usage', `${draft.title} is empty or corrects nothing. Reword it, or discard it.`);
  await giveWording(draft, answer);
}
