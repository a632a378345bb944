import type { Statement } from '../../documents/types';
import { isContent, isPastForm, LONGEST_READ, type Token, totalWeight } from '../../text/tokens';

/** What a statement says, without the differences of wording that change nothing. */
export interface Essence {
  /** Empty for a statement that says too little to stand for another. */
  whole: string;
  /** The same for each opening that the rest only adds to: a reason, a further sentence, more members of a list. */
  openings: string[];
  /** In words. */
  weight: number;
}

const PUNCTUATION = /^[.,;:!。，；：！、"'“”‘’()（）—]$/;
const PAUSE = /^(?:[,;.(—，；。（、]|and|和|becaus)$/;
const TURNS = /^(?:but|only|or|however|though|although|instead|但|只|或)$/;
const FEWEST_WORDS = 2;
const FEWEST_IN_OPENING = 3;
const MOST_OPENINGS = 4;

/** Only English and Chinese are known well enough to drop small words, and to take an inflection or a synonym for the same. */
export function isFullyKnown(tokens: Token[]): boolean {
  const grammar = tokens.filter(({ cue }) => cue.grammar);
  const isTelling = ({ text }: Token): boolean =>
    !/^(?:an?|as|no|do|so|me|was|am|in|is|on|of|we|i|to|by|at|for|or|per|via)$/i.test(text);
  return !grammar.some(({ cue }) => cue.foreign) && (grammar.some(isTelling) || grammar.length > 2);
}

function wordOf(token: Token, isKnown: boolean): string {
  const { kind, name, norm, text, shape } = token;
  if (kind === 'sign' && PUNCTUATION.test(text)) return '';
  if (shape === 'literal' || shape === 'schedule') return text;
  if (!isKnown || name) return text.toLowerCase();
  if (kind === 'filler' && !/^(?:this|that|these|those|it|its)$/i.test(text)) return '';
  if (norm === 'and' || norm === '和') return '';
  return isPastForm(token) ? `${norm}+past` : norm;
}

function limits({ kind, cue, norm }: Token): boolean {
  const isNews = kind === 'becomes' || kind === 'formerly' || cue.state !== undefined;
  return isNews || kind === 'negation' || cue.qualifier !== undefined || TURNS.test(norm);
}

export function essenceOf({ text, table }: Statement, tokens: Token[]): Essence {
  const weight = totalWeight(tokens.filter(isContent));
  if (weight < FEWEST_WORDS) return { whole: '', openings: [], weight };
  if (table) return { whole: [...table.header, text].join('\n'), openings: [], weight };
  if (text.length > LONGEST_READ) return { whole: text, openings: [], weight };
  const isKnown = isFullyKnown(tokens);
  const words = tokens.map((token) => wordOf(token, isKnown));
  // Where the pauses fall decides what a negation covers: "No, deploy it" and "No deploy".
  tokens.forEach(({ kind }, at) => (words[at] += kind === 'negation' && tokens[at + 1]?.kind === 'sign' ? ',' : ''));
  const upTo = (end: number): string => words.slice(0, end).filter(Boolean).join(' ');
  const goesOn = (at: number): boolean => {
    const [opening, rest] = [tokens.slice(0, at).filter(isContent), tokens.slice(at)];
    const added = rest.filter(isContent);
    // A word or two more usually says which case is meant, unless it lengthens a list.
    const isList =
      !/^[(（]$/.test(rest[0]?.text ?? '') &&
      (opening.at(-1)?.name === true || tokens.slice(0, at).some((token) => ',、'.includes(token.text)));
    const isAddition =
      totalWeight(added) > FEWEST_WORDS || (isList && added.length > 0 && rest[1]?.kind !== 'relation');
    return totalWeight(opening) >= FEWEST_IN_OPENING && isAddition && !rest.some(limits);
  };
  const pauses = isKnown ? tokens.flatMap(({ norm }, at) => (PAUSE.test(norm) ? at : [])).slice(0, MOST_OPENINGS) : [];
  return { whole: upTo(tokens.length), openings: pauses.filter(goesOn).map(upTo), weight };
}
