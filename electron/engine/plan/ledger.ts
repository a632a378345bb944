/** What Winnow remembers about a root from one run to the next. It is flat, so that undo can restore any part. */
export type Ledger = Record<string, string>;

export const ledgerKey = {
  /** Its value is the proposal's title. */
  rejected: (digest: string): string => `rejected:${digest}`,
  /** Its value describes the contradiction and the answer. */
  answered: (id: string): string => `answered:${id}`,
  /** For a statement's key, or a file's path. */
  pinned: (subject: string): string => `pinned:${subject}`,
  /** For what a rule asked to remember. */
  note: (key: string): string => `note:${key}`,
};

export interface LedgerEntry {
  key: string;
  /** Null removes the key. */
  value: string | null;
  /** The proposal or contradiction that it belongs to. */
  by: string;
}
