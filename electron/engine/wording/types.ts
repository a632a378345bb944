import { hashOf } from '../fingerprint';

/** A text that a rule would like better worded. */
export interface WordingRequest {
  /** A merge or a pattern replaces its sources, so it may drop nothing. A summary stands beside them. */
  task: 'merge' | 'pattern' | 'summary';
  sources: string[];
  /** What is written without an LLM. It is asked only if a proposal would write this. */
  extractive: string;
}

export interface Question extends Omit<WordingRequest, 'task'> {
  task: WordingRequest['task'] | 'opinion';
}

export const OPINIONS = ['contradiction', 'compatible', 'unsure'] as const;

/** A reply that has passed its checks. */
export interface Wording {
  text: string;
  verdict?: (typeof OPINIONS)[number];
}

/** All that an LLM gave to one plan. With it, the plan can be made again without a call. */
export interface Consultation {
  /** By `keyOf` their questions. */
  answers: Record<string, Wording>;
  /** What fell back, and why. */
  notice?: string;
}

export function keyOf({ task, sources, extractive }: Question): string {
  return hashOf(JSON.stringify([task, sources, extractive])).slice(0, 32);
}

export function idOf({ answers, notice }: Consultation): string {
  const entries = Object.entries(answers).map(([key, { text, verdict }]) => [key, text, verdict]);
  return hashOf(JSON.stringify([entries, notice])).slice(0, 32);
}
