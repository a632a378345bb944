import type { Finding } from '@shared/plan';
import { type Outdated, outdatedWarning, TRUST_REPORT } from '@shared/runs';
import {
  HELD_WHEN_UNKNOWN,
  NEEDS_TRUST,
  readTrustRecord,
  trustHashOf,
  type TrustRow,
} from '../../adapters/agents/trust-record';
import { unique } from '../../engine/collections';
import type { Bytes } from '../../engine/splices/lines';
import type { Tree } from '../../engine/tree/tree';
import type { Workspace } from '../workspace/workspace';

/** A file and what it is about to hold. */
export interface Rewrite {
  path: string;
  after: Bytes;
}

/** The files that OpenClaw trusts as its agent's own work. One without a row, or already untrusted, has nothing to lose. */
export function vouchedFiles({ root }: Workspace): string[] {
  const { rows, isUnknown } = readTrustRecord(root);
  const recorded = rows.filter(({ isTrusted }) => isTrusted).map(({ path }) => path);
  return unique([...(isUnknown ? HELD_WHEN_UNKNOWN : []), ...recorded]).sort();
}

/** Those of these files that someone has changed since the agent wrote them. Undefined when there are none. */
export function outdatedAmong(workspace: Workspace, rewrites: Rewrite[]): Outdated | undefined {
  const results = new Map(rewrites.map(({ path, after }) => [path, after]));
  const rows = readTrustRecord(workspace.root).rows.filter(
    (row) => results.has(row.path) && isOutdated(workspace, row),
  );
  if (rows.length === 0) return undefined;
  return {
    files: unique(rows.map(({ path }) => path)).sort(),
    mendedByWriting: rows.every(({ path, hash }) => trustHashOf(results.get(path) ?? null) === hash),
  };
}

/** For the moment before Winnow itself writes these files. */
export function warnOfOutdated(workspace: Workspace, rewrites: Rewrite[]): void {
  const outdated = outdatedAmong(workspace, rewrites);
  if (outdated && !outdated.mendedByWriting) workspace.environment.notify(outdatedWarning(outdated));
}

/** The files that the agent should load, and does not. */
export function unloadedFiles(workspace: Workspace): string[] {
  const rows = readTrustRecord(workspace.root).rows.filter(
    ({ path, isTrusted }) => !isTrusted && NEEDS_TRUST.test(path),
  );
  return unique(rows.map(({ path }) => path)).filter((path) => read(workspace, path));
}

export function trustFindings(workspace: Workspace, disk: Tree): Finding[] {
  const { rows, problems } = readTrustRecord(workspace.root);
  const finding = (path: string, message: string): Finding => ({ kind: 'trust', path, line: 1, message });
  const ofRows = rows.flatMap((row) => {
    const isLoaded = NEEDS_TRUST.test(row.path);
    // Dreaming leaves most journals outdated, and the agent seldom writes an old one again.
    if (row.isTrusted && !(isLoaded && isOutdated(workspace, row))) return [];
    if (!disk.has(row.path) && !read(workspace, row.path)) return [];
    if (row.isTrusted) return finding(row.path, outdatedWarning({ files: [row.path], mendedByWriting: false }));
    const effect = isLoaded ? 'Your agent no longer loads this file' : 'Your agent no longer promotes from this file';
    return finding(
      row.path,
      `${effect}: OpenClaw has marked it untrusted, which "openclaw doctor" does not show. No edit changes that, by Winnow or by the agent. See ${TRUST_REPORT}`,
    );
  });
  const ofProblems = problems.map((problem) =>
    finding(
      disk.find(HELD_WHEN_UNKNOWN[0]) ?? '.',
      `${problem} It says which files OpenClaw trusts, so changes to ${HELD_WHEN_UNKNOWN.join(' and ')} are held for the agent.`,
    ),
  );
  return [...new Map([...ofRows, ...ofProblems].map((each) => [each.path + each.message, each])).values()];
}

function isOutdated(workspace: Workspace, { path, hash, isTrusted }: TrustRow): boolean {
  return isTrusted && trustHashOf(read(workspace, path)) !== hash;
}

function read({ disk }: Workspace, path: string): Bytes {
  try {
    return disk.read(path);
  } catch {
    // The scan reports a file that cannot be read.
    return null;
  }
}
