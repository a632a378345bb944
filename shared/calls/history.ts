import { z } from 'zod';
import type { EntryDiff, Lost, RestorePreview, SnapshotUsage, Timeline, Trail, Undoability } from '../history';
import type { Purge } from '../purge';
import type { RunResult } from '../runs';
import { id, reveal, root, takes } from './types';

const path = z.string().min(1);
const line = z.number().int().positive();
const target = z.object({
  root,
  path,
  version: id.optional(),
  line: line.optional(),
  scope: z.enum(['missing', 'version']).optional(),
});

export const historyCalls = {
  /** Looks at the root first, so that the latest outside changes are on it. `limit` is 200 by default. */
  timeline: takes(z.object({ root, limit: z.number().int().positive().optional() })).returns<Timeline>(),
  /** What an entry changed, or with `change` one change of a run. */
  entryDiff: takes(z.object({ root, entry: id, change: id.optional(), reveal })).returns<EntryDiff>(),
  /** What `undo` could do now. Nothing is written. */
  undoability: takes(z.object({ root, run: id })).returns<Undoability>(),
  lost: takes(z.object({ root, reveal })).returns<Lost>(),
  /** How the statement on this line came to be. `text` tells which, where the line has several. */
  trail: takes(z.object({ root, path, line, text: z.string().optional(), reveal })).returns<Trail>(),
  restorePreview: takes(target.extend({ reveal })).returns<RestorePreview>(),
  /** A run like any other, which `undo` takes back. Only the scope `version` overwrites newer text. */
  restore: takes(target.extend({ direct: z.boolean().optional() }))
    .writes()
    .returns<RunResult>(),
  /** Erases the secrets that have left the root from all that Winnow keeps. It cannot be undone. */
  purgeSecrets: takes(z.object({ root, dryRun: z.boolean().optional() }))
    .writes()
    .returns<Purge>(),
  snapshotUsage: takes(z.object({ root })).returns<SnapshotUsage>(),
  /** In bytes. Old snapshots beyond it are dropped at once. */
  setSnapshotLimit: takes(z.object({ root, limit: z.number().int().nonnegative() }))
    .writes()
    .returns<SnapshotUsage>(),
};
