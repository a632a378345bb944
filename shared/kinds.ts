export const TEXT_KINDS = ['standing', 'record', 'reference'] as const;
/** What a text is to the agent: true now, a record of a time, or a document to look things up in. */
export type TextKind = (typeof TEXT_KINDS)[number];

export const KIND_NAMES: Record<TextKind, string> = {
  standing: 'Standing memory',
  record: 'Record',
  reference: 'Reference document',
};

export interface KindVerdict {
  /** The person's choice, else the rules'. */
  kind: TextKind;
  /** What the rules take it for. */
  detected: TextKind;
  /** Their reason, as a plain sentence. */
  why: string;
}

export function reasonFor({ kind, detected, why }: KindVerdict): string {
  return kind === detected ? why : 'You chose this.';
}

export interface FileKind extends KindVerdict {
  path: string;
  /** Its dated and generated sections, which have a kind of their own. */
  sections: (KindVerdict & { heading: string; line: number })[];
}
