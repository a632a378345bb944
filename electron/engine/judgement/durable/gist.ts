import { isContent } from '../claims/claims';
import { perStatement } from '../claims/memo';
import { LONGEST_READ } from '../claims/readings';
import { tokenize, totalWeight, weightOf, type Token } from '../../text/tokens';
import { areOpposites } from '../../text/lexicon';
import { cuePattern } from '../../text/signs';

/** What a line says, without its order or framing. */
export interface Gist {
  words: Token[];
  /** The norms of its words. */
  norms: ReadonlySet<string>;
  /** The terms of the headings and parents above it. */
  around: ReadonlySet<string>;
  negated: boolean;
}

const FRAMING = cuePattern(({ framing }) => framing, 'g');
/** The share of a line's words that another must hold to say the same. */
const ENOUGH_SHARED = 0.66;
const SHORTEST_ROOT = 5;
const TERMS_PER_QUERY = 6;
const LONGEST_POSTINGS = 60;

type Vocabulary = Pick<Gist, 'norms' | 'around'>;

const NOTHING: ReadonlySet<string> = new Set();

export function gistOf(text: string, around = NOTHING): Gist {
  const tokens = tokenize(text.replace(FRAMING, ' '));
  const words = [...new Map(tokens.filter(isContent).map((token) => [token.norm, token])).values()];
  const norms = new Set(words.map(({ norm }) => norm));
  return { words, norms, around, negated: tokens.some(({ kind }) => kind === 'negation') };
}

export const gistOfReading = perStatement(({ entry, context }) =>
  gistOf(entry.statement.text.slice(0, LONGEST_READ), context.terms),
);

/** Most statements have no framing, row headers or unread ending, and so need not be read a second time. */
export const vocabularyOf = perStatement((reading): Vocabulary => {
  const { text, table } = reading.entry.statement;
  const isAsRead = !table && text.length <= LONGEST_READ && !text.endsWith(']') && text.search(FRAMING) < 0;
  return isAsRead ? { norms: reading.norms, around: reading.context.terms } : gistOfReading(reading);
});

/** A long word also matches one derived from it: "deliver", "delivery". */
function holds({ norms, around }: Vocabulary, { norm, name, value }: Token): boolean {
  if (norms.has(norm) || around.has(norm)) return true;
  if (name || value || norm.length < SHORTEST_ROOT) return false;
  for (const other of norms)
    if (other.length >= SHORTEST_ROOT && (other.startsWith(norm) || norm.startsWith(other))) return true;
  return false;
}

/** Whether `known` has every value and name of `fresh`, and enough of its words. */
export function mayCover(known: Vocabulary, { words }: Gist): boolean {
  const total = totalWeight(words);
  let missing = 0;
  for (const word of words) {
    if (holds(known, word)) continue;
    missing += weightOf(word);
    if (word.value !== null || word.name || 1 - missing / total < ENOUGH_SHARED) return false;
  }
  return true;
}

/** Whether `known` leaves `fresh` nothing to add. Another value, name, subject or polarity is always news. */
export function covers(known: Gist, fresh: Gist): boolean {
  if (!mayCover(known, fresh)) return false;
  const missing = fresh.words.filter((word) => !holds(known, word));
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

  add(item: Item, { norms }: Vocabulary): void {
    for (const norm of norms) {
      const items = this.postings.get(norm);
      if (!items) this.postings.set(norm, [item]);
      else if (items.length < LONGEST_POSTINGS) items.push(item);
    }
  }

  near({ words }: Gist): Item[] {
    const lists = words.map(({ norm }) => this.postings.get(norm) ?? []).filter((items) => items.length > 0);
    const near = new Set<Item>();
    for (const items of lists.sort((a, b) => a.length - b.length).slice(0, TERMS_PER_QUERY))
      for (const item of items) near.add(item);
    return [...near];
  }
}
