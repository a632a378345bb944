import fs from 'node:fs';
import path from 'node:path';
import { errorInfo } from '@shared/errors';
import type { RunResult } from '@shared/runs';
import { truePath } from '../../adapters/disk/portable';
import { relativeTo } from '../../adapters/disk/root-disk';
import { commitPaths, isInRepository } from '../../adapters/git';
import { isContained } from '../../engine/tree/paths';
import { layoutAt } from '../workspace/detect';
import type { Workspace } from '../workspace/workspace';

/** Commits a finished run. A failure is only a warning: the run stands, and undo needs no git. */
export async function commitRun({ root, state }: Workspace, result: RunResult): Promise<RunResult> {
  const record = state.runs().find(({ run }) => run === result.run);
  // An instruction file elsewhere belongs to the project, whose commits are the person's own.
  const files = result.files.filter(isContained);
  if (!record || files.length === 0) return result;
  const warn = (cause: string): RunResult => ({
    ...result,
    warnings: [...result.warnings, `The run was written, but not committed. ${cause}`],
  });
  const refusal = layoutAt(root)?.neverCommits;
  if (refusal) return warn(refusal);
  if (!(await isInRepository(root))) return warn(`${root} is not in a git repository.`);
  try {
    // No memory text goes into the message: it would outlive a later redaction.
    const commit = await commitPaths(
      root,
      files.flatMap((file) => [file, targetOf(root, file)]),
      `Maintain memory: ${record.title}\n\nWinnow run ${record.run}`,
    );
    if (commit === null) return warn('Git ignores every file that it changed.');
    state.amendRun({ ...record, commit });
    return { ...result, commit };
  } catch (error) {
    return warn(errorInfo(error).message);
  }
}

/** A write through a symlink changes its target, which is the file that git tracks. */
function targetOf(root: string, file: string): string {
  const absolute = path.join(root, file);
  return (fs.existsSync(absolute) ? relativeTo(root, truePath(absolute)) : null) ?? file;
}
