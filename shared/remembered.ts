export const REMEMBERED_KINDS = ['pinned', 'rejected', 'answered'] as const;
export type RememberedKind = (typeof REMEMBERED_KINDS)[number];

/** A choice that outlasts the review in which it was made. */
export interface Remembered {
  key: string;
  kind: RememberedKind;
  /** With secrets masked. */
  text: string;
  /** For pins that were made in one step. To forget its key takes them all back. */
  group?: { key: string; text: string };
}

/** One for each step that the person took: pins that were made together come as one, under their group's key. */
export function bySteps(entries: Remembered[]): (Remembered & { members: Remembered[] })[] {
  const steps = new Map<string, Remembered & { members: Remembered[] }>();
  for (const entry of entries) {
    const { key, text } = entry.group ?? entry;
    const step = steps.get(key) ?? { key, text, kind: entry.kind, members: [] };
    if (entry.group) step.members.push(entry);
    steps.set(key, step);
  }
  return [...steps.values()];
}

/** The memories that a proposal is about: its statements, or the files that it would move or delete. */
export interface Pinnable {
  subjects: Remembered[];
  pinned: boolean;
  /** From `pin`: the keys of the subjects that were not so before. */
  changed?: string[];
}
