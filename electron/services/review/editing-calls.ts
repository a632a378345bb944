import type { editingCalls } from '@shared/calls/editing';
import type { Handlers } from '@shared/calls/types';
import type { FileEdit } from '@shared/decisions';
import type { Review } from '@shared/review';
import { EditableProposal } from './editing';
import type { ReviewHost } from './host';
import type { ReviewSession } from './review-session';

function proposalOf(session: ReviewSession, id: string): EditableProposal {
  return new EditableProposal(session.planner, session.decisions(), id);
}

function queue(session: ReviewSession, id: string, files: FileEdit[]): Review {
  session.queue.edit(id, files);
  return session.decide({});
}

export function editingHandlers({ sessionOf }: ReviewHost): Handlers<typeof editingCalls> {
  return {
    proposalResult: async ({ root, id, reveal }) => proposalOf(await sessionOf(root), id).result(reveal),
    editProposal: async ({ root, id, files, reveal }) => {
      const session = await sessionOf(root);
      return queue(session, id, proposalOf(session, id).editsWith(files, reveal));
    },
    resetProposal: async ({ root, id }) => queue(await sessionOf(root), id, []),
    takeEditBack: async ({ root, id }) => {
      const session = await sessionOf(root);
      session.queue.takeEditBack(id);
      return session.decide({});
    },
  };
}
