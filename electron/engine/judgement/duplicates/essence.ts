import type { Statement } from '../../documents/types';
import { KNOWN_WORDS } from '../../text/lexicon';
import { isContent, isPastForm, LONGEST_READ, totalWeight } from '../../text/tokens';
import type { Token } from '../../text/types';

/** What a statement says, without the differences of wording that change nothing. */
export interface Essence {
  /** Its words as they stand, then as they are compared if its language is known. None if it says too little. */
  wholes: string[];
  /**
   * The same for each prefix that stands alone, since the rest only adds a reason, a sentence or more items of a list.
   */
  openings: string[];
  /** In words. */
  weight: number;
  /** It is in a language that is known in full. */
  isKnown: boolean;
}

export const NO_ESSENCE: Essence = { wholes: [], openings: [], weight: 0, isKnown: false };

const PUNCTUATION = /^[.,;:!。，；：！、"'“”‘’()（）—]$/;
const PAUSE = /^(?:[,;.(—，；。（、]|and|和|becaus)$/;
const TURNS = /^(?:but|only|or|however|though|although|instead|但|只|或)$/;
/** English, and just as well words of other languages. */
const AMBIGUOUS = /^(?:an?|as|no|do|so|me|was|am|in|is|on|of|we|i|to|by|at|for|or|per|via)$/i;
const FEWEST_WORDS = 2;
const FEWEST_IN_OPENING = 3;
const MOST_OPENINGS = 4;

/** Only English and Chinese are known well enough to drop small words, and to take an inflection or a synonym for the same. */
function isFullyKnown(tokens: Token[]): boolean {
  const grammar = tokens.filter(({ cue }) => cue.grammar);
  if (grammar.some(({ cue }) => cue.foreign)) return false;
  const isSpelledOut = ({ value, cue, text }: Token): boolean =>
    value !== null && !cue.foreign && /[a-z]{3}/.test(text);
  const hints = tokens.filter((token) => KNOWN_WORDS.has(token.norm) || isSpelledOut(token)).length;
  return (
    grammar.some(({ text }) => !AMBIGUOUS.test(text)) || hints + Math.min(grammar.length, 1) > 1 || grammar.length > 2
  );
}

function asWritten({ kind, shape, text }: Token): string {
  if (kind === 'sign' && PUNCTUATION.test(text)) return '';
  return shape === 'literal' ? text : text.toLowerCase();
}

function asCompared(token: Token): string {
  const { kind, name, norm, text, shape } = token;
  if (kind === 'sign' || name || shape === 'schedule') return asWritten(token);
  if (kind === 'filler' && !/^(?:this|that|these|those|it|its)$/i.test(text)) return '';
  if (norm === 'and' || norm === '和') return '';
  return isPastForm(token) ? `${norm}+past` : norm;
}

function phraseOf(tokens: Token[], wordOf: (token: Token) => string): string {
  // Where the pauses fall decides what a negation covers: "No, deploy it" and "No deploy".
  const pause = (at: number): string => (tokens[at]?.kind === 'negation' && tokens[at + 1]?.kind === 'sign' ? ',' : '');
  return tokens.flatMap((token, at) => wordOf(token) + pause(at) || []).join(' ');
}

function limits({ kind, cue, norm }: Token): boolean {
  const isNews = kind === 'becomes' || kind === 'formerly' || cue.state !== undefined;
  return isNews || kind === 'negation' || cue.qualifier !== undefined || TURNS.test(norm);
}

function onlyAdds(opening: Token[], rest: Token[]): boolean {
  const [said, added] = [opening.filter(isContent), rest.filter(isContent)];
  const isInList = said.at(-1)?.name === true || opening.some(({ text }) => ',、'.includes(text));
  const lengthensList = isInList && !/^[(（]$/.test(rest[0]?.text ?? '') && rest[1]?.kind !== 'relation';
  // One or two more words usually narrow the meaning instead of adding to it, unless they lengthen a list.
  const isAddition = totalWeight(added) > FEWEST_WORDS || (lengthensList && added.length > 0);
  return totalWeight(said) >= FEWEST_IN_OPENING && isAddition && !rest.some(limits);
}

export function essenceOf({ text, table }: Statement, tokens: Token[]): Essence {
  const plain = { openings: [], weight: totalWeight(tokens.filter(isContent)), isKnown: isFullyKnown(tokens) };
  if (plain.weight < FEWEST_WORDS) return { wholes: [], ...plain };
  if (table || text.length > LONGEST_READ) return { wholes: [[...(table?.header ?? []), text].join('\n')], ...plain };
  if (!plain.isKnown) return { wholes: [phraseOf(tokens, asWritten)], ...plain };
  const phrasesOf = (part: Token[]): string[] => [phraseOf(part, asWritten), `≈${phraseOf(part, asCompared)}`];
  const pauses = tokens.flatMap(({ norm }, at) => (PAUSE.test(norm) ? at : [])).slice(0, MOST_OPENINGS);
  const ends = pauses.filter((at) => onlyAdds(tokens.slice(0, at), tokens.slice(at)));
  return { ...plain, wholes: phrasesOf(tokens), openings: ends.flatMap((at) => phrasesOf(tokens.slice(0, at))) };
}
