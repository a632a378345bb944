import type { kindCalls } from '@shared/calls/kinds';
import type { Handlers } from '@shared/calls/types';
import type { ReviewHost } from '../review/host';
import { kindsIn, setKind } from './kinds';

export function kindHandlers({ sessionOf }: ReviewHost): Handlers<typeof kindCalls> {
  return {
    kinds: async ({ root }) => {
      return kindsIn((await sessionOf(root)).workspace);
    },
    setKind: async ({ root, ...choice }) => {
      await setKind((await sessionOf(root)).workspace, choice);
      return null;
    },
  };
}
