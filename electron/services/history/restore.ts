import type { RestorePreview, RestoreTarget } from '@shared/history';
import type { RunResult } from '@shared/runs';
import { escapeMarkdown } from '@shared/wording';
import { fingerprint } from '../../engine/fingerprint';
import { Revision } from '../../engine/splices/revision';
import { lineSplices } from '../../engine/splices/rebase';
import { emptyTrace, type Trace } from '../../engine/undo/trace';
import { textOf } from '../../engine/undo/whole';
import { guardedFiles, handOverWrites } from '../write/guard';
import { stopAwaiting } from '../write/hand-over';
import { transact, untilUndisturbed } from '../write/transaction';
import { exclusively } from '../workspace/open';
import type { Workspace } from '../workspace/workspace';
import type { Write } from '../workspace/writes';
import { masked } from './entry-diff';
import { maskOf, readPast } from './past';
import { restorationOf } from './restoration';

export async function restorePreview(
  workspace: Workspace,
  target: RestoreTarget,
  reveal?: boolean,
): Promise<RestorePreview> {
  const past = await readPast(workspace);
  const { write, note } = restorationOf(workspace, past, target);
  if (!write) return { diffs: [], note };
  const [before, after] = [write.before && textOf(write.before), textOf(write.after) ?? ''];
  const diff = { pathBefore: write.before && write.path, pathAfter: write.path, before, after };
  return { diffs: [masked(diff, maskOf(past, reveal, [after]))], ...(note && { note }) };
}

/** Brings a file, a version or lines back, as a run of its own. */
export function restore(workspace: Workspace, target: RestoreTarget, direct = false): Promise<RunResult> {
  return exclusively(workspace, () =>
    untilUndisturbed(async () => {
      const restoration = restorationOf(workspace, await readPast(workspace), target);
      const result = { run: null, applied: [], held: [], stale: [], files: [], warnings: [] };
      if (!restoration.write) return { ...result, report: `${escapeMarkdown(restoration.note)}\n` };
      const { write, title, note } = restoration;
      const id = fingerprint('restore', write.path, title);
      const handOver = handOverWrites(workspace, guardedFiles(workspace, direct), [write], {
        ids: [id],
        remembered: [],
      });
      if (handOver) return { ...result, held: [id], report: '# Restore\n', handOver };
      const report = `# Restore\n\n${escapeMarkdown([`${title}.`, note ?? []].flat().join(' '))}\n`;
      const { record } = transact(workspace, {
        ...{ kind: 'apply', title, report, writes: [write], moves: [], remembered: [] },
        changes: [{ id, kind: 'repair', title, trace: traceOf(write) }],
      });
      stopAwaiting(workspace, [id]);
      return { ...result, run: record.run, applied: [id], files: [write.path], report };
    }),
  );
}

function traceOf({ path, before, after }: Write): Trace {
  if (!before) return { ...emptyTrace(), created: [path] };
  const old = textOf(before) ?? '';
  const { splices } = new Revision(old, lineSplices(old, textOf(after) ?? ''));
  return {
    ...emptyTrace(),
    edits: splices.map(({ at, text, removed }) => ({ path, start: at, end: at + text.length, removed })),
  };
}
