import { WinnowError } from '@shared/errors';
import { type Remembered, REMEMBERED_KINDS } from '@shared/remembered';
import type { Quote } from '@shared/plan';
import { type Ledger, ledgerKey } from '../engine/plan/ledger';
import type { Audit } from '../engine/plan/audit';
import type { FileChange } from '../engine/tree/changes';
import { exclusively, type Workspace } from './workspace';

/** What a person chose. The notes that rules keep are not theirs to take back. */
export function rememberedIn(ledger: Ledger): Remembered[] {
  return REMEMBERED_KINDS.flatMap((kind) =>
    Object.entries(ledger).flatMap(([key, text]) => (key.startsWith(`${kind}:`) ? { key, kind, text } : [])),
  );
}

export function forget(workspace: Workspace, key: string): Promise<void> {
  const { root, state } = workspace;
  return exclusively(workspace, () => {
    if (!rememberedIn(state.ledger()).some((each) => each.key === key))
      throw new WinnowError('usage', `Nothing is remembered as "${key}" for ${root}. Take the key from the list.`);
    state.updateLedger([{ key, value: null }]);
  });
}

export function setPinned(workspace: Workspace, subjects: Remembered[], pinned: boolean): Promise<void> {
  return exclusively(workspace, () => {
    workspace.state.updateLedger(subjects.map(({ key, text }) => ({ key, value: pinned ? text : null })));
  });
}

/** A source's whole file where the changes would take that away, and otherwise its statement. */
export function pinsFor({ situation: { disk }, mask }: Audit, sources: Quote[], changes: FileChange[]): Remembered[] {
  const leaving = new Set(changes.flatMap(({ before, after }) => (before?.path === after?.path ? [] : before?.path)));
  const pins = sources
    .filter(({ path }) => disk.has(path))
    .map(({ path, line, text }): Remembered => {
      const onLine = leaving.has(path) ? [] : disk.document(path).statements.filter((each) => each.line === line);
      const statement = onLine.find((each) => disk.quote(path, each).text === text) ?? onLine[0];
      return {
        kind: 'pinned',
        key: ledgerKey.pinned(statement?.key ?? path),
        text: mask(statement ? `“${statement.text}” in ${path}` : path),
      };
    });
  return [...new Map(pins.map((pin) => [pin.key, pin])).values()];
}
