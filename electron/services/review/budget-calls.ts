import type { budgetCalls } from '@shared/calls/budget';
import type { Handlers } from '@shared/calls/types';
import { budgetView, chooseDemotion } from './budget';
import type { ReviewHost } from './host';

export function budgetHandlers({ sessionOf }: ReviewHost): Handlers<typeof budgetCalls> {
  return {
    budgetView: async ({ root }) => {
      const session = await sessionOf(root);
      return budgetView(session.workspace, session.planner, session.decisions());
    },
    chooseDemotion: async ({ root, ...choice }) => {
      const session = await sessionOf(root);
      chooseDemotion(session.workspace, session.planner, choice);
      return null;
    },
  };
}
