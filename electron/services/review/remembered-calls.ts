import type { rememberedCalls } from '@shared/calls/remembered';
import type { Handlers } from '@shared/calls/types';
import type { Proposal } from '@shared/plan';
import type { Pinnable } from '@shared/remembered';
import type { ReviewHost } from './host';
import { forget, groupOf, pin, pinsFor, rememberedIn, unpin } from './remembered';
import type { ReviewSession } from './review-session';

export function rememberedHandlers({ sessionOf }: ReviewHost): Handlers<typeof rememberedCalls> {
  return {
    remembered: async ({ root }) => rememberedIn((await sessionOf(root)).workspace.state.ledger()),
    forget: async ({ root, key }) => {
      await forget((await sessionOf(root)).workspace, key);
      return null;
    },
    pinnable: async ({ root, id }) => pinnable(await sessionOf(root), id),
    pin: async ({ root, id, pinned }) => {
      const session = await sessionOf(root);
      const { subjects } = pinnable(session, id);
      const ledger = session.workspace.state.ledger();
      const title = session.planner.audit.mask(proposalOf(session, id)?.title ?? '');
      await (pinned ? pin(session.workspace, subjects, title) : unpin(session.workspace, subjects));
      return {
        ...pinnable(session, id),
        pinned,
        changed: subjects.flatMap(({ key }) => (key in ledger === pinned ? [] : key)),
      };
    },
  };
}

function proposalOf(session: ReviewSession, id: string): Proposal | undefined {
  return session.planner.forecast(session.decisions()).steps.find(({ proposal }) => proposal.id === id)?.proposal;
}

function pinnable(session: ReviewSession, id: string): Pinnable {
  const { planner, workspace } = session;
  const proposal = proposalOf(session, id);
  const pins = proposal ? pinsFor(planner.audit, proposal, planner.changesOf(id, session.decisions()) ?? []) : [];
  const ledger = workspace.state.ledger();
  const subjects = pins.map((each) => ({ ...each, ...groupOf(ledger, each.key) }));
  return { subjects, pinned: subjects.length > 0 && subjects.every(({ key }) => key in ledger) };
}
