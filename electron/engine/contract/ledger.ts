import { TEXT_KINDS } from '@shared/kinds';
import { flagField } from '../documents/fields';
import type { Statement } from '../documents/types';
import type { ChosenKind } from '../judgement/kinds';
import type { Tree } from '../tree/tree';

/** What Winnow remembers about a root from one run to the next. It is flat, so that undo can restore any part. */
export type Ledger = Record<string, string>;

export const ledgerKey = {
  /** Its value is the proposal's title. */
  rejected: (digest: string): string => `rejected:${digest}`,
  /** Its value describes the contradiction and the answer. */
  answered: (...marks: string[]): string => `answered:${marks.join(':')}`,
  /** The kind of text that the person gave a file, or the section under one of its headings. */
  kind: (path: string, heading?: string): string => `kind:${path}${heading === undefined ? '' : `#${heading}`}`,
  /** For a statement's key, or a file's path. */
  pinned: (subject: string): string => `pinned:${subject}`,
  /** For a pin's key, if it was made together with others. Its value is their group's key, a space and a title. */
  pinnedWith: (pin: string): string => `with:${pin}`,
  /** For what a rule asked to remember. */
  note: (key: string): string => `note:${key}`,
};

/** The marks (fingerprints) under which answers to contradictions are stored. */
export function marksIn(ledger: Ledger): Set<string> {
  return new Set(Object.keys(ledger).flatMap((key) => (key.startsWith('answered:') ? key.split(':').slice(1) : [])));
}

export interface LedgerEntry {
  key: string;
  /** Null removes the key. */
  value: string | null;
  /** The proposal or contradiction that it belongs to. */
  by: string;
}

export function chosenKindIn(ledger: Ledger, path: string): ChosenKind {
  return (heading) => TEXT_KINDS.find((kind) => kind === ledger[ledgerKey.kind(path, heading)]);
}

/** Without a statement, whether anything in the file is pinned. */
export function isPinned(ledger: Ledger, tree: Tree, path: string, statement?: Pick<Statement, 'key'>): boolean {
  return (
    flagField(tree.document(path), 'pinned') ||
    ledgerKey.pinned(tree.originPath(path)) in ledger ||
    (statement ? [statement] : tree.document(path).statements).some(({ key }) => ledgerKey.pinned(key) in ledger)
  );
}
