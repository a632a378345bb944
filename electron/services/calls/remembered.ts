import type { rememberedCalls } from '@shared/calls/remembered';
import type { Handlers } from '@shared/calls/types';
import type { Pinnable } from '@shared/remembered';
import { forget, pinsFor, rememberedIn, setPinned } from '../remembered';
import type { ReviewSession } from '../review-session';
import type { Host } from './host';

export function rememberedHandlers({ sessionOf }: Host): Handlers<typeof rememberedCalls> {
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
      await setPinned(session.workspace, subjects, pinned);
      return { subjects, pinned, changed: subjects.flatMap(({ key }) => (key in ledger === pinned ? [] : key)) };
    },
  };
}

function pinnable(session: ReviewSession, id: string): Pinnable {
  const { planner, workspace } = session;
  const decisions = session.decisions();
  const step = planner.forecast(decisions).steps.find(({ proposal }) => proposal.id === id);
  const subjects = pinsFor(planner.audit, step?.proposal.sources ?? [], planner.changesOf(id, decisions) ?? []);
  const ledger = workspace.state.ledger();
  return { subjects, pinned: subjects.length > 0 && subjects.every(({ key }) => key in ledger) };
}
