import type { EditedText, ProposalResult } from '@shared/calls/editing';
import type { SideLetter } from '@shared/decisions';
import type { Contradiction, Plan, Quote } from '@shared/plan';
import { create } from 'zustand';

export type WordedChoice = SideLetter | 'own';

interface DraftOfRow {
  key: string;
  root: string;
  id: string;
  /** Names the row, also once it has left the plan. */
  title: string;
}

/** An edit of a proposal's result. */
export interface EditDraft extends DraftOfRow {
  type: 'edit';
  /** What the person started from. It stays as it is while they type, whatever happens to the plan. */
  result: ProposalResult;
  reveal: boolean;
  /** By path. */
  typed: Map<string, string>;
}

/** The wording of an answer. */
export interface AnswerDraft extends DraftOfRow {
  type: 'answer';
  /** Null once another answer has closed the editor, which opens again with what was typed. */
  choice: WordedChoice | null;
  typed: Partial<Record<WordedChoice, string>>;
  /** Counts the times that the editor was asked for. */
  opened: number;
}

/** An edit of some lines of a file. */
export interface LinesDraft extends DraftOfRow {
  type: 'lines';
  shown: Quote;
  typed: string;
}

export type Draft = EditDraft | AnswerDraft | LinesDraft;
type Drafts = Record<string, Draft | undefined>;

/** What is being written and is not saved yet. It belongs to no screen, plan or open root, and so outlasts them. */
export const useDrafts = create<Drafts>(() => ({}));

/** A dream's README has the id of maintenance's, and other contents. */
export function editKey({ root, dream }: Plan, id: string): string {
  return `${dream ? 'dream' : 'edit'} ${id} ${root}`;
}

function answerKey(root: string, id: string): string {
  return `answer ${id} ${root}`;
}

export function keepDraft(draft: Draft): void {
  useDrafts.setState({ [draft.key]: draft });
}

export function dropDraft(key: string): void {
  useDrafts.setState({ [key]: undefined });
}

export function answerDraftOf(drafts: Drafts, root: string, id: string): AnswerDraft | undefined {
  const draft = drafts[answerKey(root, id)];
  return draft?.type === 'answer' ? draft : undefined;
}

/** Opens a row's editor, or with null closes it. Those on other rows stay open if anything was typed in them. */
export function draftAnswer(root: string, { id, a }: Contradiction, choice: WordedChoice | null): void {
  const drafts = useDrafts.getState();
  for (const other of Object.values(drafts))
    if (other?.type === 'answer' && other.choice && typedIn(other).length === 0) keepDraft({ ...other, choice: null });
  const { typed = {}, opened = 0 } = answerDraftOf(drafts, root, id) ?? {};
  const title = `Your answer to “${a.text}”`;
  keepDraft({ type: 'answer', key: answerKey(root, id), root, id, title, choice, typed, opened: opened + 1 });
}

export function editedTexts({ result, typed }: EditDraft): EditedText[] {
  return result.diffs.flatMap(({ pathAfter: path, after: shown }) => {
    const text = path === null ? undefined : typed.get(path);
    return path === null || shown === null || text === undefined ? [] : { path, shown, text };
  });
}

/** The texts that differ from what the person started from. */
export function typedIn(draft: Draft): string[] {
  if (draft.type === 'edit') return editedTexts(draft).flatMap(({ shown, text }) => (text === shown ? [] : text));
  if (draft.type === 'lines') return draft.typed === draft.shown.text ? [] : [draft.typed];
  const text = draft.choice && draft.typed[draft.choice];
  return text ? [text] : [];
}

export function unsavedIn(drafts: Drafts): Draft[] {
  return Object.values(drafts).flatMap((draft) => (draft && typedIn(draft).length > 0 ? draft : []));
}

/** Of every root. */
export function useUnsaved(): Draft[] {
  return unsavedIn(useDrafts());
}

export function isInPlan({ type, key, root, id }: Draft, plan: Plan): boolean {
  if (type === 'lines') return root === plan.root;
  if (type === 'answer') return root === plan.root && plan.contradictions.some((row) => row.id === id);
  return key === editKey(plan, id) && plan.proposals.some((proposal) => proposal.id === id);
}
