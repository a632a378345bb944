import { isContent, splitKey } from '../claims/claims';
import { tokenize, type Token } from '../../text/tokens';
import { english } from '../../text/languages/english';
import { phrasesIn } from '../../text/languages/index';
import { SIGNS } from '../../text/signs';

/** Whether a clause says how things are or what happened, or is whole and marked as neither. */
export type Aspect = 'state' | 'event' | 'unmarked' | null;

const CLAUSE_BREAK = /[;；，—]|[,:] |：| [-–] |\b(?:that|because|so|but)\b/;
const PRESENT_ENDING = /^[a-z]{2,}[^\Wsui]s$/;
const ENGLISH_FUNCTION_WORDS = new Set(
  [english.fillers, english.copulas, english.negations, ...english.relations, ...english.operators].flatMap(phrasesIn),
);
const SHARED_WORD = /^(?:an?|as|no|do|so|me|was|am)$/i;
/** Chinese marks no tense on a general truth, but often none on a diary entry either. */
const UNMARKED_CLAUSE = /(?:\p{sc=Han}\P{sc=Han}*){6}/u;
const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
const DETERMINER = /^(?:an?|the|these|those|our|his|her|their|my|your|all|some|any|no|both|\w+['’]s)$/i;

/** An English verb in the third person is told from a plural by its place: after a subject, and before more words. */
function isPresentVerb(token: Token, index: number, tokens: Token[]): boolean {
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  if (token.kind !== 'word' || !PRESENT_ENDING.test(token.text) || !before || !after) return false;
  if (DETERMINER.test(before.text) || before.kind === 'relation' || before.kind === 'sign') return false;
  if (before.kind === 'value' && index === 1) return false;
  return after.kind !== 'copula' && !/^(?:of|and|or)$|ed$/.test(after.text) && after.kind !== 'sign';
}

/** A plural with a bare verb makes a general statement: "Students bring their own aprons". */
function isGenericVerb(token: Token, index: number, tokens: Token[]): boolean {
  const [subject, after] = [tokens[index - 1], tokens[index + 1]];
  if (index > 3 || token.kind !== 'word' || !/^[a-z]+$/.test(token.text) || !subject || !after) return false;
  const opensPhrase = DETERMINER.test(after.text) || after.kind === 'relation' || after.kind === 'value';
  const counted = tokens[0]?.kind === 'value';
  return opensPhrase && !counted && subject.kind === 'word' && PRESENT_ENDING.test(subject.text.toLowerCase());
}

function isEnglishWord(text: string): boolean {
  return !SHARED_WORD.test(text) && (/['’]/.test(text) || ENGLISH_FUNCTION_WORDS.has(text.toLowerCase()));
}

/** Endings mean something else in other languages, which show by having no English function word. */
function presentVerbAt(clause: string): number {
  const tokens = tokenize(clause);
  const isEnglish = tokens.length <= 5 || tokens.some(({ cue, text }) => cue.grammar && isEnglishWord(text));
  const isVerb = (token: Token, index: number): boolean =>
    isPresentVerb(token, index, tokens) || isGenericVerb(token, index, tokens);
  return (isEnglish ? tokens.find(isVerb)?.start : undefined) ?? Infinity;
}

function firstAt(pattern: RegExp, clause: string): number {
  return pattern.exec(clause)?.index ?? Infinity;
}

/** The first verb decides: "Sent the list of what is missing" is an event. */
function aspectOf(clause: string): Aspect {
  const event = firstAt(SIGNS.event, clause);
  const state = Math.min(firstAt(SIGNS.state, clause), presentVerbAt(clause));
  if (event === Infinity && state < Infinity) return 'state';
  if (event === Infinity) return UNMARKED_CLAUSE.test(clause) && !KANA.test(clause) ? 'unmarked' : null;
  if (!/\p{sc=Han}/u.test(clause.charAt(event))) return event <= state ? 'event' : 'state';
  // Chinese marks a finished action after its verb. A verb that only opens the clause may be part of its subject.
  return state < Infinity && !SIGNS.event.test(`-${clause}`) ? 'state' : 'event';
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

/** The few words before a sentence's first verb. */
export function subjectOf(sentence: string): string | undefined {
  const verb = Math.min(firstAt(SIGNS.event, sentence), firstAt(SIGNS.state, sentence), presentVerbAt(sentence));
  const subject = sentence.slice(0, verb).trim();
  return verb < Infinity &&
    /^[\w'-]+(?: [\w'-]+){0,3}$/.test(subject) &&
    tokenize(subject).every(({ kind, cue }) => kind !== 'operator' && !cue.qualifier) &&
    tokenize(subject).some(isContent)
    ? subject
    : undefined;
}

/** "Key: value", in any language. */
export function isKeyed(tokens: Token[]): boolean {
  const { key, rest } = splitKey(tokens);
  return key.some(isContent) && rest.some(isContent);
}
