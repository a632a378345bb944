import type { Params } from '@shared/api';
import { fingerprint } from '../../engine/fingerprint';
import type { Tree } from '../../engine/tree/tree';
import type { Workspace } from '../workspace/workspace';

type Findings = Params<'dismissFindings'>['findings'];

/**
 * The keys that dismiss each finding, its own first. The line's number is no part of one, so that a dismissal survives
 * edits elsewhere in the file. Secrets that read alike are told apart by their ids, which older dismissals lack.
 */
export function keysOf(findings: Findings, tree: Tree | undefined): string[][] {
  const files = new Map<string, string[]>();
  return findings.map(({ kind, path, line, message, id }) => {
    const lines = files.get(path) ?? (tree?.isRead(path) ? tree.text(path).split('\n') : []);
    files.set(path, lines);
    const key = fingerprint(kind, path, message, lines[line - 1]?.trim() ?? '');
    return id ? [fingerprint(key, id), key] : [key];
  });
}

/** For each finding, whether the person has dismissed it. */
export function areDismissed({ state }: Workspace, findings: Findings, tree: Tree | undefined): boolean[] {
  const dismissed = new Set(state.dismissals());
  if (dismissed.size === 0) return findings.map(() => false);
  return keysOf(findings, tree).map((keys) => keys.some((key) => dismissed.has(key)));
}
