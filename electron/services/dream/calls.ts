import type { dreamCalls } from '@shared/calls/dream';
import type { Handlers } from '@shared/calls/types';
import { artifactsIn } from '../../engine/dream/artifacts';
import { cyclesOf } from './dream';
import type { Host } from '../workspace/host';

export function dreamHandlers({ workspaceOf }: Host): Handlers<typeof dreamCalls> {
  return {
    dreamCycles: async ({ root }) => cyclesOf(await workspaceOf(root)),
    dreamArtifacts: async ({ root }) => artifactsIn((await workspaceOf(root)).state.ledger()),
  };
}
