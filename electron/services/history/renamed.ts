import type { RunRecord } from '../../adapters/state/run-record';
import { hashOf } from '../../engine/fingerprint';
import { renamesOf } from '../../engine/history/renames';
import type { Workspace } from '../workspace/workspace';
import { readPast } from './past';

/** A run's record, with its files under the names that they have since been given outside Winnow. */
export async function underPresentNames(workspace: Workspace, record: RunRecord): Promise<RunRecord> {
  const renames = await renamesSince(workspace, record);
  const written = new Set(record.writes.map(({ path }) => path));
  const now = (path: string): string => {
    const name = renames.get(path);
    return name === undefined || written.has(name) ? path : name;
  };
  const moved = (moves: RunRecord['moves']): RunRecord['moves'] => moves.map(({ from, to }) => ({ from, to: now(to) }));
  return {
    ...record,
    writes: record.writes.map((write) => ({ ...write, path: now(write.path) })),
    moves: moved(record.moves),
    changes: record.changes.map(({ trace, ...change }) => ({
      ...change,
      trace: {
        ...trace,
        edits: trace.edits.map((edit) => ({ ...edit, path: now(edit.path) })),
        moves: moved(trace.moves),
        created: trace.created.map(now),
      },
    })),
  };
}

async function renamesSince(workspace: Workspace, { run, writes }: RunRecord): Promise<Map<string, string>> {
  const { disk } = workspace;
  disk.admit(writes.map(({ path }) => path));
  try {
    const changed = writes.filter(({ path, after }) => after !== null && hashOf(disk.read(path) ?? '') !== after);
    if (changed.length === 0) return new Map();
    const { steps } = await readPast(workspace);
    const later = steps.slice(steps.findIndex(({ id }) => id === run) + 1);
    return renamesOf(
      changed.map(({ path }) => path),
      later,
    );
  } catch {
    // Undo needs no snapshots, and itself reports a file that it cannot read.
    return new Map();
  }
}
