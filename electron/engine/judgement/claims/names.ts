import { GENERIC_KEYS, MANY_VALUED, ONE_VALUED } from '../../text/lexicon';
import { isContent, isPastForm, type Token, totalWeight } from '../../text/tokens';
import type { Clause } from './clauses';

export interface NameValue {
  tokens: Token[];
  /** The wording does not show that there can be only one. */
  isWeak: boolean;
}

const LONGEST_NAME = 8;
const LONGEST_PLAIN = 3;

/** A name may have small words inside: "Kingdom of England". A cell or a key's value opens with a capital anyway. */
function isName(tokens: Token[]): boolean {
  const words = tokens.filter(isContent);
  const isCapital = ({ name, text }: Token): boolean => name || /^[\p{Lu}\d]/u.test(text);
  const [first] = words;
  const hasVerb = tokens.some(({ kind }) => kind === 'copula' || kind === 'operator');
  return first?.kind === 'word' && words.length <= LONGEST_NAME && words.every(isCapital) && !hasVerb;
}

function isPlain(tokens: Token[]): boolean {
  return (
    tokens.length > 0 &&
    totalWeight(tokens) <= LONGEST_PLAIN &&
    tokens.every(({ kind, cue }) => kind === 'word' && !cue.state)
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
  const tokens = trimmed(body);
  if (tokens.some(({ cue }) => cue.state)) return undefined;
  if (isName(tokens)) return { tokens, isWeak: false };
  const isProperty = totalWeight(property) >= 2 || property.some(({ norm }) => GENERIC_KEYS.has(norm));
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
  if (hinge.kind === 'word')
    return ONE_VALUED.has(hinge.norm) && isNamed && hinge.cue.foreign
      ? true
      : hinge.text.includes(' ') && ONE_VALUED.has(hinge.norm)
        ? true
        : undefined;
  if (hinge.kind === 'copula') {
    // "Odile is French" describes her. "Her supplier is Fenwick" names one.
    const hasProperty = before.slice(1).some((token) => token.kind === 'word' && !token.name);
    return isNamed && hasProperty ? true : undefined;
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

/** The name that a clause ends in, if what comes before it is a property. */
export function nameIn(clause: Clause): NameValue | undefined {
  if (clause.key.length > 0) return afterKey(clause);
  const { body } = clause;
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
