import type { Params } from '@shared/api';
import type { findingsCalls } from '@shared/calls/findings';
import type { Handlers } from '@shared/calls/types';
import { fingerprint } from '../../engine/fingerprint';
import type { Tree } from '../../engine/tree/tree';
import type { Host } from './host';

/**
 * The keys that dismiss each finding, its own first. The line's number is no part of one, so that a dismissal survives
 * edits elsewhere in the file. Secrets that read alike are told apart by their ids, which older dismissals lack.
 */
function keysOf(findings: Params<'dismissFindings'>['findings'], tree: Tree | undefined): string[][] {
  const files = new Map<string, string[]>();
  return findings.map(({ kind, path, line, message, id }) => {
    const lines = files.get(path) ?? (tree?.isRead(path) ? tree.text(path).split('\n') : []);
    files.set(path, lines);
    const key = fingerprint(kind, path, message, lines[line - 1]?.trim() ?? '');
    return id ? [fingerprint(key, id), key] : [key];
  });
}

export function findingsHandlers({ sessionOf }: Host): Handlers<typeof findingsCalls> {
  return {
    dismissedFindings: async ({ root, findings }) => {
      const { workspace, tree } = await sessionOf(root);
      const dismissed = new Set(workspace.state.dismissals());
      if (dismissed.size === 0) return findings.map(() => false);
      return keysOf(findings, tree).map((keys) => keys.some((key) => dismissed.has(key)));
    },
    dismissFindings: async ({ root, findings, dismissed }) => {
      const { workspace, tree } = await sessionOf(root);
      const keys = new Set(keysOf(findings, tree).flatMap((each) => (dismissed ? each.slice(0, 1) : each)));
      const others = workspace.state.dismissals().filter((key) => !keys.has(key));
      workspace.state.saveDismissals(dismissed ? [...others, ...keys] : others);
      return null;
    },
  };
}
