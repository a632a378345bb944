import type { kindCalls } from '@shared/calls/kinds';
import type { Handlers } from '@shared/calls/types';
import { kindsIn, setKind } from './kinds';
import type { Host } from '../host';

export function kindHandlers({ sessionOf }: Host): Handlers<typeof kindCalls> {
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
