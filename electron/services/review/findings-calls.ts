import type { findingsCalls } from '@shared/calls/findings';
import type { Handlers } from '@shared/calls/types';
import { areDismissed, keysOf } from './dismissals';
import type { ReviewHost } from './host';

export function findingsHandlers({ sessionOf }: ReviewHost): Handlers<typeof findingsCalls> {
  return {
    dismissedFindings: async ({ root, findings }) => {
      const { workspace, tree } = await sessionOf(root);
      return areDismissed(workspace, findings, tree);
    },
    dismissFindings: async ({ root, findings, dismissed }) => {
      const { workspace, tree } = await sessionOf(root);
      const keys = new Set(keysOf(findings, tree).flatMap((each) => (dismissed ? each.slice(0, 1) : each)));
      const others = workspace.state.dismissals().filter((key) => !keys.has(key));
      workspace.state.saveDismissals(dismissed ? [...others, ...keys] : others);
      return null;
    },
  };
}
