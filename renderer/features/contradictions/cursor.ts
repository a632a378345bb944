import type { Decisions } from '@shared/decisions';

/** The next row without an answer, going round; the row itself when it was the last one. */
export function nextUnanswered(ids: string[], id: string, answers: Decisions['answers']): string {
  const at = ids.indexOf(id);
  return [...ids.slice(at + 1), ...ids.slice(0, at)].find((other) => !answers[other]) ?? id;
}
