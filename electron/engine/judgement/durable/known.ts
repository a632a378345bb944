import { OPPOSITES } from '../../text/lexicon';
import { SIGNS } from '../../text/signs';
import { TermIndex } from '../../text/term-index';
import { isContent, tokenize, totalWeight } from '../../text/tokens';
import type { Token } from '../../text/types';

/** The share of a line's words that another must hold to say the same. */
export const ENOUGH_SHARED = 0.66;
const SHORTEST_ROOT = 5;
const FRAMING =
  /\b(?:said|says|mentioned|confirmed|reminded|repeated|reiterated|again|now|always)\b|提到|确认|强调|再次|表示/gi;

/** What a line says, without its order or framing. */
export interface Gist {
  words: Token[];
  isDenied: boolean;
}

export function gistOf(text: string): Gist {
  const tokens = tokenize(text.replace(SIGNS.decision, ' ').replace(FRAMING, ' '));
  return { words: tokens.filter(isContent), isDenied: tokens.some(({ kind }) => kind === 'negation') };
}

/** A long word also stands for one derived from it: "deliver", "delivery". */
function rootOf({ norm, name, value }: Token): string {
  return name || value ? norm : norm.slice(0, SHORTEST_ROOT + 1);
}

/** Whether `known` leaves `fresh` nothing to add. Another value, name or polarity is always news. */
function covers(known: Gist, fresh: Gist): boolean {
  const lacks = (gist: Gist, other: Gist): Token[] =>
    other.words.filter((word) => !gist.words.some((own) => own.norm === word.norm || rootOf(own) === rootOf(word)));
  const [missing, extra] = [lacks(known, fresh), lacks(fresh, known)];
  if (missing.some(({ name, value }, at) => name || value || (at === 0 && missing[0] === fresh.words[0]))) return false;
  if (known.isDenied !== fresh.isDenied && (extra.length === 0 || missing.length > 0)) return false;
  const pairOf = ({ norm }: Token): string => OPPOSITES.get(norm) ?? norm;
  if (missing.some((word) => extra.some((other) => pairOf(word) === pairOf(other)))) return false;
  // The same words with another ending are another fact: "allergic to nuts", "allergic to wasps".
  const isExchanged = missing.at(-1) === fresh.words.at(-1) && extra.length > 0 && extra.at(-1) === known.words.at(-1);
  return !isExchanged && totalWeight(missing) <= (1 - ENOUGH_SHARED) * totalWeight(fresh.words);
}

/** Finds what may cover a gist, without comparing it with everything. */
export class Gists<Item extends { gist: Gist }> {
  private readonly byRoot = new TermIndex<Item>();

  add(item: Item): void {
    this.byRoot.add(item, item.gist.words.map(rootOf));
  }

  /** Those that may hold enough of a gist's words. */
  near(fresh: Gist): Item[] {
    const roots = new Set(fresh.words.map(rootOf));
    // What holds enough of the words must hold one of the rarest few.
    return this.byRoot.rarest(roots, Math.floor(roots.size * (1 - ENOUGH_SHARED)) + 1).flat();
  }

  covering(fresh: Gist): Item | undefined {
    return this.near(fresh).find(({ gist }) => covers(gist, fresh));
  }
}
