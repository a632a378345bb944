import { isContent } from '../claims/claims';
import { tokenize, totalWeight, type Token } from '../claims/tokens';
import { areOpposites } from '../language/lexicon';
import { cuePattern } from './cues';

/** What a line says, without its order or framing. */
export interface Gist {
  words: Token[];
  /** Its own terms, and those of the headings and parents above it. */
  terms: Set<string>;
  negated: boolean;
}

const FRAMING = cuePattern(({ framing }) => framing, 'g');
/** The share of a line's words that another must hold to say the same. */
const ENOUGH_SHARED = 0.66;
const SHORTEST_ROOT = 5;
const TERMS_PER_QUERY = 6;
const LONGEST_POSTINGS = 60;

export function gistOf(text: string, surroundings: Iterable<string> = []): Gist {
  const tokens = tokenize(text.replace(FRAMING, ' '));
  const words = [...new Map(tokens.filter(isContent).map((token) => [token.norm, token])).values()];
  const terms = new Set([...words.map(({ norm }) => norm), ...surroundings]);
  return { words, terms, negated: tokens.some(({ kind }) => kind === 'negation') };
}

/** A long word also matches one derived from it: "deliver", "delivery". */
function holds({ terms, words }: Gist, { norm, name, value }: Token): boolean {
  if (terms.has(norm)) return true;
  if (name || value || norm.length < SHORTEST_ROOT) return false;
  return words.some(
    ({ norm: other }) => other.length >= SHORTEST_ROOT && (other.startsWith(norm) || norm.startsWith(other)),
  );
}

/** Whether `known` leaves `fresh` nothing to add. Another value, name, subject or polarity is always news. */
export function covers(known: Gist, fresh: Gist): boolean {
  const missing = fresh.words.filter((word) => !holds(known, word));
  if (missing.some(({ value, name }) => value ?? name)) return false;
  const extra = known.words.filter((word) => !holds(fresh, word));
  const shared = 1 - totalWeight(missing) / totalWeight(fresh.words);
  if (known.negated !== fresh.negated && (extra.length === 0 || shared < 1)) return false;
  if (missing.some((word) => extra.some(({ norm }) => areOpposites(word.norm, norm)))) return false;
  return shared >= ENOUGH_SHARED && !differsInOnePlace(known, fresh, missing, extra);
}

/** The same frame around another word is another fact: "allergic to nuts", "allergic to wasps". */
function differsInOnePlace(known: Gist, fresh: Gist, missing: Token[], extra: Token[]): boolean {
  if (missing.length === 0 || extra.length === 0) return false;
  const frame = ({ words }: Gist, own: Token[]): string =>
    words
      .map((word) => (own.includes(word) ? '_' : word.norm))
      .join(' ')
      .replace(/_(?: _)+/, '_');
  return frame(known, extra) === frame(fresh, missing);
}

/** Finds the items that share a line's rarest words, so that no line is compared with all others. */
export class GistIndex<Item> {
  private readonly postings = new Map<string, Item[]>();

  add(item: Item, { words }: Gist): void {
    for (const { norm } of words) {
      const items = this.postings.get(norm) ?? [];
      this.postings.set(norm, items);
      if (items.length < LONGEST_POSTINGS) items.push(item);
    }
  }

  near({ words }: Gist): Item[] {
    const lists = words.map(({ norm }) => this.postings.get(norm) ?? []).filter((items) => items.length > 0);
    return [
      ...new Set(
        lists
          .sort((a, b) => a.length - b.length)
          .slice(0, TERMS_PER_QUERY)
          .flat(),
      ),
    ];
  }
}
