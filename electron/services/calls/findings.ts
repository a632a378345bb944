import type { Params } from '@shared/api';
import type { findingsCalls } from '@shared/calls/findings';
import type { Handlers } from '@shared/calls/types';
import { fingerprint } from '../../engine/fingerprint';
import type { Tree } from '../../engine/tree/tree';
import type { Host } from './host';

/** The line's number is no part of a key, so that a dismissal survives edits elsewhere in the file. */
function keysOf(findings: Params<'dismissFindings'>['findings'], tree: Tree | undefined): string[] {
  const files = new Map<string, string[]>();
  return findings.map(({ kind, path, line, message }) => {
    const lines = files.get(path) ?? (tree?.isRead(path) ? tree.text(path).split('\n') : []);
    files.set(path, lines);
    return fingerprint(kind, path, message, lines[line - 1]?.trim() ?? '');
  });
}

export function findingsHandlers({ sessionOf }: Host): Handlers<typeof findingsCalls> {
  return {
    dismissedFindings: async ({ root, findings }) => {
      const { workspace, tree } = await sessionOf(root);
      const dismissed = new Set(workspace.state.dismissals());
      return dismissed.size > 0 ? keysOf(findings, tree).map((key) => dismissed.has(key)) : findings.map(() => false);
    },
    dismissFindings: async ({ root, findings, dismissed }) => {
      const { workspace, tree } = await sessionOf(root);
      const keys = new Set(keysOf(findings, tree));
      const others = workspace.state.dismissals().filter((key) => !keys.has(key));
      workspace.state.saveDismissals(dismissed ? [...others, ...keys] : others);
      return null;
    },
  };
}
