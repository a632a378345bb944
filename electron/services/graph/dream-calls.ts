import type { dreamCalls } from '@shared/calls/dream';
import type { Handlers } from '@shared/calls/types';
import { artifactsIn } from '../../engine/dream/artifacts';
import { cyclesOf } from './dream';
import type { Host } from '../host';

export function dreamHandlers({ emit, sessionOf }: Host): Handlers<typeof dreamCalls> {
  return {
    dream: async ({ root, ...request }) =>
      (await sessionOf(root)).dream(request, (step, detail) => {
        emit({ type: 'progress', root, step, detail });
      }),
    dreamCycles: async ({ root }) => cyclesOf((await sessionOf(root)).workspace),
    dreamArtifacts: async ({ root }) => artifactsIn((await sessionOf(root)).workspace.state.ledger()),
  };
}
