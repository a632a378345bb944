import type { Span } from '../documents/types';

export interface SecretMatch extends Span {
  /** Names the kind, never the value. */
  label: string;
}

/** A bare word, which means nothing special in Markdown, YAML, a URL or a JSON string. */
export const REDACTED = 'REDACTED';
