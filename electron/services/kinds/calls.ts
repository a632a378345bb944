import type { kindCalls } from '@shared/calls/kinds';
import type { Handlers } from '@shared/calls/types';
import type { ReviewHost } from '../review/host';
import { kindsIn, setKind } from './kinds';

export function kindHandlers({ sessionOf }: ReviewHost): Handlers<typeof kindCalls> {
  return {
    kinds: async ({ root }) => {
      const { workspace, tree } = await sessionOf(root);
      return kindsIn(workspace, tree);
    },
    setKind: async ({ root, ...choice }) => {
      const { workspace, tree } = await sessionOf(root);
      await setKind(workspace, choice, tree);
      return null;
    },
  };
}
