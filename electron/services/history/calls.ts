import type { historyCalls } from '@shared/calls/history';
import type { Handlers } from '@shared/calls/types';
import { entryDiff } from './entry-diff';
import { lost, trail } from './facts';
import { purge } from './purge';
import { restore, restorePreview } from './restore';
import { setSnapshotLimit, snapshotUsage } from './retention';
import { timeline } from './timeline';
import { undoability } from '../write/undo';
import type { Workspace } from '../workspace/workspace';
import type { Host } from '../host';

export function historyHandlers({ sessionOf }: Host): Handlers<typeof historyCalls> {
  const at = async (root: string): Promise<Workspace> => (await sessionOf(root)).workspace;
  return {
    timeline: async ({ root, limit }) => timeline(await at(root), limit),
    entryDiff: async ({ root, ...request }) => entryDiff(await at(root), request),
    undoability: async ({ root, run }) => undoability(await at(root), run),
    lost: async ({ root, reveal }) => lost(await at(root), reveal),
    trail: async ({ root, ...request }) => trail(await at(root), request),
    restorePreview: async ({ root, reveal, ...target }) => restorePreview(await at(root), target, reveal),
    restore: async ({ root, direct, ...target }) => restore(await at(root), target, direct),
    purgeSecrets: async ({ root, dryRun }) => purge(await at(root), dryRun),
    snapshotUsage: async ({ root }) => snapshotUsage((await at(root)).state),
    setSnapshotLimit: async ({ root, limit }) => setSnapshotLimit((await at(root)).state, limit),
  };
}
