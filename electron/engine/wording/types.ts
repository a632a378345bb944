import type { WordingRequest } from '../contract/draft';
import { hashOf } from '../fingerprint';

/**
 * An LLM's answers as stored in a plan that an earlier version saved. New plans have none. Verdicts and the notice only
 * count towards its id.
 */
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
