/** What a model sent back. */
export interface Reply {
  text: string;
  thinking: string;
  /** Whether it ran out of tokens. */
  isCutOff?: boolean;
}

const INLINE_THINKING = /^\s*<think>([\s\S]*?)(?:<\/think>|$)/;
const ANSWER_OPENING = /\{\s*"(?:packet|findings)"\s*:/g;

/** The answer without the thinking, whose drafts would be taken for it. Empty where there is none. */
export function answerIn(reply: Reply): string {
  const [tagged = '', inline = ''] = INLINE_THINKING.exec(reply.text) ?? [];
  const text = reply.text.slice(tagged.length).trim();
  if (text) return text;
  // Some servers file the answer itself under reasoning: all of it, or after the thinking.
  const thinking = (reply.thinking + inline).trim();
  const start = [...thinking.matchAll(ANSWER_OPENING)].at(-1)?.index;
  return start === undefined || (reply.isCutOff && start > 0) ? '' : thinking.slice(start);
}
