import { hashOf } from '../fingerprint';

/** A text that an LLM may have worded for a saved plan, or for a run in the ledger. Its fields are the key to that. */
export interface WordingRequest {
  task: 'merge' | 'pattern' | 'summary';
  sources: string[];
  /** What is written otherwise. */
  extractive: string;
}

/** All that an LLM gave to a saved plan. No new plan has one. Verdicts and the notice only count towards its id. */
export interface Consultation {
  /** By `keyOf` their requests. */
  answers: Record<string, { text: string; verdict?: string }>;
  notice?: string;
}

export function keyOf({ task, sources, extractive }: WordingRequest): string {
  return hashOf(JSON.stringify([task, sources, extractive])).slice(0, 32);
}

export function idOf({ answers, notice }: Consultation): string {
  const entries = Object.entries(answers).map(([key, { text, verdict }]) => [key, text, verdict]);
  return hashOf(JSON.stringify([entries, notice])).slice(0, 32);
}
