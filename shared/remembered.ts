export const REMEMBERED_KINDS = ['pinned', 'rejected', 'answered'] as const;
export type RememberedKind = (typeof REMEMBERED_KINDS)[number];

/** A choice that outlasts the review in which it was made. */
export interface Remembered {
  key: string;
  kind: RememberedKind;
  /** With secrets masked. */
  text: string;
}

/** The memories that a proposal is about: its statements, or the files that it would move or delete. */
export interface Pinnable {
  subjects: Remembered[];
  pinned: boolean;
  /** From `pin`: the keys of the subjects that were not so before. */
  changed?: string[];
}
