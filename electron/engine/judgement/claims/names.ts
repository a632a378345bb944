import { GENERIC_KEYS, MANY_VALUED, ONE_VALUED } from '../../text/lexicon';
import { isContent, isPastForm, totalWeight } from '../../text/tokens';
import type { Token } from '../../text/types';
import type { Clause } from './clauses';

export interface NameValue {
  tokens: Token[];
  /** The wording does not show that there can be only one. */
  isWeak: boolean;
}

/** A sentence opens with a capital anyway, so a name shows there only by what follows it. */
export const NAME_AND_VERB =
  /^\p{Lu}\p{Ll}+(?:(?<!s)|(?= is\b)(?<!This))(?:['’]s| \p{Ll}+s(?! (?:are|were|have|must|should|can)\b)| is| never| does)\b/u;
const LONGEST_NAME = 8;
const SWITCH = /^(?:on|off)$/i;
const VERB_LAST = /[\p{sc=Hiragana}\p{sc=Hangul}]/u;
const LONGEST_PLAIN = 3;

/** A name may have small words inside: "Kingdom of England". A cell or a key's value opens with a capital anyway. */
function isName(tokens: Token[]): boolean {
  const words = tokens.filter(isContent);
  const isCapital = ({ name, text }: Token): boolean => name || /^[\p{Lu}\d]/u.test(text);
  const [first] = words;
  const hasVerb = tokens.some(({ kind }) => kind === 'copula' || kind === 'operator');
  // An address opens with its number.
  const opens = first?.kind === 'word' || (first?.value?.dimension === 'number' && words.length > 2);
  return opens && words.length <= LONGEST_NAME && words.every(isCapital) && !hasVerb;
}

function isPlain(tokens: Token[]): boolean {
  return (
    tokens.length > 0 &&
    totalWeight(tokens) <= LONGEST_PLAIN &&
    tokens.every(({ kind, cue }) => kind === 'word' && !cue.state)
  );
}

/** Words that are joined without a space: "eu-west-1". */
function isIdentifier(tokens: Token[]): boolean {
  return (
    tokens.length > 1 &&
    tokens[0]?.kind === 'word' &&
    tokens.every(({ start }, at) => at === 0 || start === tokens[at - 1]?.end)
  );
}

function trimmed(tokens: Token[]): Token[] {
  const isValue = (token: Token): boolean => isContent(token) && token.cue.qualifier !== 'change';
  return tokens.slice(Math.max(0, tokens.findIndex(isValue)), tokens.findLastIndex(isValue) + 1);
}

function afterKey({ key, body }: Clause): NameValue | undefined {
  const property = key.filter(isContent);
  // "`kiln.ts`: helpers" describes a thing, and there can be many descriptions.
  if (property.every(({ shape }) => shape === 'literal') || property.some(({ norm }) => MANY_VALUED.has(norm)))
    return undefined;
  const isProperty =
    totalWeight(property) >= 2 || property.some(({ norm }) => GENERIC_KEYS.has(norm) || ONE_VALUED.has(norm));
  if (body.length === 1 && SWITCH.test(body[0]?.text ?? '')) return { tokens: body, isWeak: false };
  const tokens = trimmed(body);
  if (tokens.some(({ cue }) => cue.state)) return undefined;
  if (isName(tokens) || (isProperty && isIdentifier(tokens))) return { tokens, isWeak: false };
  return isProperty && isPlain(tokens)
    ? { tokens, isWeak: tokens.length > 1 && tokens[0]?.shape === 'word' }
    : undefined;
}

/** Whether the words up to a value show that it is the only one. Undefined where they lead up to no value. */
function takesOne(before: Token[], isNamed: boolean): boolean | undefined {
  const [hinge, word, determiner] = before.filter(({ cue }) => cue.qualifier !== 'change' || cue.grammar).toReversed();
  if (!hinge || !word) return undefined;
  const isChange =
    hinge.kind === 'becomes' || (hinge.norm === 'to' && before.some(({ cue }) => cue.qualifier === 'change'));
  if (isChange) return isNamed || hinge.shape === 'character' || undefined;
  if (hinge.kind === 'word') {
    const takesName = hinge.text.includes(' ') || (isNamed && hinge.cue.foreign === true);
    return (takesName && ONE_VALUED.has(hinge.norm)) || undefined;
  }
  if (hinge.kind === 'copula') {
    // "Odile is French" describes her. "Her supplier is Fenwick" names one.
    const hasProperty = before.slice(1).some((token) => token.kind === 'word' && !token.name);
    const isDefault = before.some(({ norm }) => norm === 'default');
    return ((isNamed || isDefault) && hasProperty && !MANY_VALUED.has(word.norm)) || undefined;
  }
  if (hinge.kind !== 'relation' || MANY_VALUED.has(word.norm) || /^(?:and|or|with|but|than)$/.test(hinge.norm))
    return undefined;
  // "Plays the position of goalkeeper", "is a citizen of Peru".
  if (hinge.norm === 'of')
    return determiner?.kind === 'filler' && before.length > 3 && word.kind === 'word' ? true : undefined;
  if (ONE_VALUED.has(word.norm)) return isNamed || hinge.shape === 'character' || undefined;
  if (!isNamed) return undefined;
  return hinge.norm === 'by' && isPastForm(word) && before.some(({ kind }) => kind === 'copula');
}

/** "Uses Jest for tests", and a language that puts the verb last: "東京に住む". */
function inTheMiddle({ body }: Clause): NameValue | undefined {
  const use = body.findIndex(({ norm }) => norm === 'use');
  const purpose = body.findIndex(({ norm }, at) => at > use && (norm === 'for' || norm === 'as'));
  const tool = body.slice(use + 1, purpose);
  if (use >= 0 && purpose > 0 && tool.every(({ name }) => name) && isName(tool)) return { tokens: tool, isWeak: false };

  const verb = body.findLastIndex(isContent);
  if (!ONE_VALUED.has(body[verb]?.norm ?? '') || !VERB_LAST.test(body[verb]?.text ?? '')) return undefined;
  const before = body.slice(0, body.findLastIndex((token, at) => at < verb && isContent(token)) + 1);
  const start = before.findLastIndex(
    (token, at) => !isContent(token) || token.end !== (before[at + 1]?.start ?? token.end),
  );
  return start < 0 ? undefined : { tokens: before.slice(start + 1), isWeak: false };
}

/** The name that a clause ends in, if what comes before it is a property. */
export function nameIn(clause: Clause): NameValue | undefined {
  if (clause.key.length > 0) return afterKey(clause);
  const { body } = clause;
  const inner = inTheMiddle(clause);
  if (inner) return inner;
  for (let start = Math.max(2, body.length - LONGEST_NAME); start < body.length; start++) {
    const tokens = trimmed(body.slice(start));
    if (tokens[0] !== body[start]) continue;
    const isNamed = isName(tokens);
    if (!isNamed && !isPlain(tokens)) continue;
    const before = body.slice(0, start);
    const isSingle = takesOne(before.at(-1)?.kind === 'filler' ? before.slice(0, -1) : before, isNamed);
    if (isSingle !== undefined) return { tokens, isWeak: !isSingle };
  }
  return undefined;
}
