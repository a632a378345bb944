import { WinnowError } from '@shared/errors';
import { type Remembered, REMEMBERED_KINDS } from '@shared/remembered';
import type { Proposal, Quote } from '@shared/plan';
import { fingerprint } from '../../engine/fingerprint';
import { type Ledger, ledgerKey } from '../../engine/contract/ledger';
import type { Audit } from '../../engine/plan/audit';
import { codeBlocksIn } from '../../engine/rules/code-blocks';
import type { TreeChange } from '../../engine/tree/changes';
import type { Tree } from '../../engine/tree/tree';
import { exclusively } from '../workspace/open';
import type { Workspace } from '../workspace/workspace';

/** What a person chose. The notes that rules keep are not theirs to take back. */
export function rememberedIn(ledger: Ledger): Remembered[] {
  return REMEMBERED_KINDS.flatMap((kind) =>
    Object.entries(ledger).flatMap(([key, text]) =>
      key.startsWith(`${kind}:`) ? { key, kind, text, ...groupOf(ledger, key) } : [],
    ),
  );
}

export function groupOf(ledger: Ledger, pin: string): Pick<Remembered, 'group'> {
  const [key, ...words] = ledger[ledgerKey.pinnedWith(pin)]?.split(' ') ?? [];
  return key ? { group: { key, text: words.join(' ') } } : {};
}

/** The key of a group takes back all its pins. */
export function forget(workspace: Workspace, key: string): Promise<void> {
  const { root, state } = workspace;
  return exclusively(workspace, () => {
    const meant = rememberedIn(state.ledger()).filter((each) => each.key === key || each.group?.key === key);
    if (meant.length === 0)
      throw new WinnowError('usage', `Nothing is remembered as "${key}" for ${root}. Take the key from the list.`);
    state.updateLedger(removalOf(meant));
  });
}

export function unpin(workspace: Workspace, subjects: Remembered[]): Promise<void> {
  return exclusively(workspace, () => workspace.state.updateLedger(removalOf(subjects)));
}

/** Several new pins become a group under the proposal's title. A pin that was there stays as it is. */
export function pin(workspace: Workspace, subjects: Remembered[], title: string): Promise<void> {
  const { state } = workspace;
  return exclusively(workspace, () => {
    const ledger = state.ledger();
    const added = subjects.filter(({ key }) => !(key in ledger));
    const group =
      added.length > 1 ? `pins:${fingerprint(...added.map(({ key }) => key))} All that “${title}” would change` : null;
    state.updateLedger(
      added.flatMap(({ key, text }) => [
        { key, value: text },
        { key: ledgerKey.pinnedWith(key), value: group },
      ]),
    );
  });
}

function removalOf(entries: Remembered[]): { key: string; value: null }[] {
  return entries.flatMap(({ key }) => [key, ledgerKey.pinnedWith(key)]).map((key) => ({ key, value: null }));
}

/** A source's whole file where the changes would take that away, and otherwise its statement or code block. */
export function pinsFor({ situation: { disk }, mask }: Audit, proposal: Proposal, changes: TreeChange[]): Remembered[] {
  const leaving = new Set(changes.flatMap(({ before, after }) => (before?.path === after?.path ? [] : before?.path)));
  const pins = proposal.sources
    .filter(({ path }) => disk.has(path))
    .map((source): Remembered => {
      const { path } = source;
      const subject = leaving.has(path) ? undefined : subjectOf(disk, source, proposal.kind === 'demote');
      return {
        kind: 'pinned',
        key: ledgerKey.pinned(subject?.key ?? path),
        text: mask(subject ? `“${subject.text}” in ${path}` : path),
      };
    });
  return [...new Map(pins.map((each) => [each.key, each])).values()];
}

function subjectOf(
  disk: Tree,
  { path, line, endLine, text }: Quote,
  isPassage: boolean,
): { key: string; text: string } | undefined {
  const { statements } = disk.document(path);
  const onLine = statements.filter((each) => each.line === line);
  const statement = onLine.find((each) => disk.quote(path, each).text === text) ?? onLine[0];
  if (statement || !isPassage) return statement;
  // A passage may open with a table's header or a comment, or be all code.
  const code = codeBlocksIn(disk, path).find((each) => each.line === line);
  return (
    statements.find((each) => each.line > line && each.line <= endLine) ??
    (code && { key: code.key, text: text.replace(/\s+/g, ' ') })
  );
}
