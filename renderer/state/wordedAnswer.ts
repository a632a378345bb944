import { type Answer, answerSchema, keptOf } from '@shared/decisions';
import { sidesOf } from '@shared/plan';
import { type AnswerDraft, dropDraft, keepDraft, useDrafts, type WordedChoice } from './drafts';
import { setAnswer, useReview } from './review';
import type { Row } from './instructions';

/** Undefined when these words are no answer. */
export function wordedAnswer(row: Row, choice: WordedChoice, words: string): Answer | undefined {
  // Where the rules have no wording, the present line is what is wrong.
  if (keptOf(sidesOf(row), choice)?.ifKept[0]?.before === words.trim()) return undefined;
  return answerSchema.safeParse({ choice, text: words, wholeLine: true, instructions: row.instructions }).data;
}

/** Closes the editor at once, and lets go of the text only when the answer is stored. */
export async function giveWording(draft: AnswerDraft, answer: Answer): Promise<void> {
  const closed = { ...draft, choice: null };
  keepDraft(closed);
  await setAnswer(draft.id, answer);
  const isStored = useReview.getState().review?.decisions.answers[draft.id]?.text === answer.text;
  if (isStored && useDrafts.getState()[draft.key] === closed) dropDraft(draft.key);
}
