import { isContent, splitKey } from '../claims/claims';
import { tokenize, type Token } from '../claims/tokens';
import { SIGNS } from './cues';

/** Whether a clause says how things are, or what happened. */
export type Aspect = 'state' | 'event' | null;

const CLAUSE_BREAK = /[;；，—]|[,:] |：| [-–] |\b(?:that|because|so|but)\b/;
const PRESENT_ENDING = /^[a-z]{2,}[^\Wsui]s$/;
const DETERMINER = /^(?:an?|the|these|those|our|his|her|their|my|your|all|some|any|no|both|\w+['’]s)$/i;

/** An English verb in the third person is told from a plural by its place: after a subject, and before more words. */
function isPresentVerb(token: Token, index: number, tokens: Token[]): boolean {
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  if (token.kind !== 'word' || !PRESENT_ENDING.test(token.text) || !before || !after) return false;
  if (DETERMINER.test(before.text) || before.kind === 'relation' || before.kind === 'sign') return false;
  if (before.kind === 'value' && index === 1) return false;
  return after.kind !== 'copula' && !/^(?:of|and|or)$|ed$/.test(after.text) && after.kind !== 'sign';
}

function firstAt(pattern: RegExp, clause: string): number {
  return pattern.exec(clause)?.index ?? Infinity;
}

/** The first verb decides: "Sent the list of what is missing" is an event. */
function aspectOf(clause: string): Aspect {
  const event = firstAt(SIGNS.event, clause);
  const state = Math.min(firstAt(SIGNS.state, clause), tokenize(clause).find(isPresentVerb)?.start ?? Infinity);
  if (event === Infinity) return state === Infinity ? null : 'state';
  // Chinese marks a finished action after its verb, wherever that stands.
  return event <= state || /\p{sc=Han}/u.test(clause.charAt(event)) ? 'event' : 'state';
}

export interface Clause {
  text: string;
  aspect: Aspect;
}

export function clausesIn(sentence: string): Clause[] {
  return sentence
    .split(CLAUSE_BREAK)
    .map((clause) => clause.trim())
    .filter(Boolean)
    .map((text) => ({ text, aspect: aspectOf(text) }));
}

/** "Key: value", in any language. */
export function isKeyed(tokens: Token[]): boolean {
  const { key, rest } = splitKey(tokens);
  return key.some(isContent) && rest.some(isContent);
}
