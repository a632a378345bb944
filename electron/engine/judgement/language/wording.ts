import type { Phrases } from '../../text/languages/types';

/** Ways of saying the same thing in one language. Only merges use them, so they may be looser than its synonyms. */
export interface Wording {
  /** Can stand for each other when the rest of two statements agrees. A word may be in several groups. */
  equivalents: Phrases[];
  /** Hold a sentence together, and say nothing that a table row or a key and its value would not. */
  glue: Phrases;
  /** Begin a reason or a purpose, which can be carried to another statement as it stands. */
  reasons: Phrases;
}
