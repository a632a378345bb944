import path from 'node:path';
import type { historyCalls } from '@shared/calls/history';
import type { Handlers } from '@shared/calls/types';
import { relativeTo } from '../../adapters/disk/root-disk';
import { entryDiff } from './entry-diff';
import { lost, trail } from './facts';
import { purge } from './purge';
import { restore, restorePreview } from './restore';
import { setSnapshotLimit, snapshotUsage } from '../snapshots/retention';
import { timeline } from './timeline';
import { undoability } from './undo';
import type { Host } from '../workspace/host';

export function historyHandlers({ workspaceOf }: Host): Handlers<typeof historyCalls> {
  return {
    timeline: async ({ root, limit }) => timeline(await workspaceOf(root), limit),
    entryDiff: async ({ root, ...request }) => entryDiff(await workspaceOf(root), request),
    undoability: async ({ root, run }) => undoability(await workspaceOf(root), run),
    lost: async ({ root, reveal }) => lost(await workspaceOf(root), reveal),
    trail: async ({ root, ...request }) => trail(await workspaceOf(root), request),
    restorePreview: async ({ root, reveal, ...target }) => restorePreview(await workspaceOf(root), target, reveal),
    restore: async ({ root, direct, ...target }) => {
      const workspace = await workspaceOf(root);
      const inRoot = relativeTo(workspace.root, path.resolve(workspace.root, target.path)) ?? target.path;
      return restore(workspace, { ...target, path: inRoot }, direct);
    },
    purgeSecrets: async ({ root, dryRun }) => purge(await workspaceOf(root), dryRun),
    snapshotUsage: async ({ root }) => snapshotUsage((await workspaceOf(root)).state),
    setSnapshotLimit: async ({ root, limit }) => setSnapshotLimit((await workspaceOf(root)).state, limit),
  };
}
