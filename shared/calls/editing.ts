import { z } from 'zod';
import type { FileDiff } from '../plan';
import type { Review } from '../review';
import { id, reveal, root, takes } from './types';

export interface ProposalResult {
  diffs: FileDiff[];
  /** The files whose result can be edited. */
  editable: string[];
  /** Whether any of the texts holds a secret, shown or not. */
  hasSecrets: boolean;
}

/** `shown` is the text that the person started from, and `text` what they made of it. */
const editedText = z.object({ path: z.string().min(1), shown: z.string(), text: z.string() });
export type EditedText = z.infer<typeof editedText>;

export const editingCalls = {
  proposalResult: takes(z.object({ root, id, reveal })).returns<ProposalResult>(),
  /** Queues an edit of a proposal's result. `reveal` says how `shown` was asked for. Nothing is written. */
  editProposal: takes(z.object({ root, id, reveal, files: z.array(editedText) }))
    .writes()
    .changesReview()
    .returns<Review>(),
  resetProposal: takes(z.object({ root, id })).writes().changesReview().returns<Review>(),
  /** Takes back a proposal's last `editProposal` or `resetProposal`. */
  takeEditBack: takes(z.object({ root, id })).writes().changesReview().returns<Review>(),
};
