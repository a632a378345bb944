import { memoized } from '../../collections';
import type { Statement } from '../../documents/types';
import { isContent, tokenize } from '../../text/tokens';
import type { Token } from '../../text/types';

/** A statement's words, sorted by what a change to them would mean. */
export interface Wording {
  /** Its words in order, whatever their inflection. */
  signature: string;
  /** The signature without the reason that it gives. */
  claim: string;
  terms: Set<string>;
  /** Numbers, dates and names. */
  particulars: Set<string>;
  /** Its negations and status words. */
  stance: string;
}

const PUNCTUATION = /^[.,;:!。，；：！、"'“”‘’()（）—]$/;
const REASON = /\b(?:because|so that)\b|因为/i;
const LONGEST_READ = 2000;

function normsOf(tokens: Token[], wanted: (token: Token) => boolean): string[] {
  return tokens.filter(wanted).map(({ norm }) => norm);
}

function signatureOf(tokens: Token[]): string {
  return tokens
    .filter(({ kind, text }) => kind !== 'filler' && !PUNCTUATION.test(text))
    .map(({ name, text, norm }) => (name ? text.toLowerCase() : norm))
    .join(' ');
}

export function termsOf(text: string): string[] {
  return normsOf(tokenize(text.slice(0, LONGEST_READ)), isContent);
}

export const wordingOf = memoized((statement: Statement): Wording => {
  const tokens = tokenize(statement.text.slice(0, LONGEST_READ));
  const reason = statement.text.search(REASON);
  const signature = signatureOf(tokens) + statement.text.slice(LONGEST_READ);
  return {
    signature,
    claim: reason > 0 ? signatureOf(tokens.filter(({ end }) => end <= reason)) : signature,
    terms: new Set(normsOf(tokens, isContent)),
    particulars: new Set(normsOf(tokens, ({ kind, name }) => kind === 'value' || name)),
    stance: tokens.flatMap(({ kind, cue }) => (kind === 'negation' ? 'not' : (cue.state ?? []))).join(),
  };
});

export function sharedTerms(a: Wording, b: Wording): number {
  return [...a.terms].filter((term) => b.terms.has(term)).length;
}

export function keepsParticulars(wording: Wording, of: Wording): boolean {
  return [...of.particulars].every((term) => wording.terms.has(term));
}

/** The two are about one thing, and give it another number, date, name or negation. */
export function areAtOdds(a: Wording, b: Wording): boolean {
  const isOneTopic = 2 * sharedTerms(a, b) >= Math.min(a.terms.size, b.terms.size) && sharedTerms(a, b) > 0;
  return isOneTopic && (a.stance !== b.stance || !(keepsParticulars(a, b) || keepsParticulars(b, a)));
}
