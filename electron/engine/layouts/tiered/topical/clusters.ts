import { groupBy } from '../../../collections';
import { TermIndex } from '../../../text/term-index';
import { termsOf } from '../identity/terms';

/** A word that more items than this share says nothing about any pair of them. */
const MOST_SHARERS = 40;

/** Groups of two or more that are alike, directly or through each other. Only items that share a word are compared. */
export function clusters<T>(items: T[], wordsOf: (item: T) => string, areAlike: (a: T, b: T) => boolean): T[][] {
  const leaders = items.map((_, index) => index);
  const leaderOf = (index: number): number => {
    let leader = index;
    while (leaders[leader] !== leader) leader = leaders[leader] ?? leader;
    return leader;
  };
  const sharers = new TermIndex<number>();
  items.forEach((item, index) => {
    const words = wordsOf(item);
    const terms = [words.toLowerCase(), ...termsOf(words)];
    const earlier = terms.map((term) => sharers.holders(term)).filter(({ length }) => length <= MOST_SHARERS);
    for (const other of new Set(earlier.flat())) {
      const [a, b] = [leaderOf(other), leaderOf(index)];
      if (a !== b && areAlike(items[other] as T, item)) leaders[Math.max(a, b)] = Math.min(a, b);
    }
    sharers.add(index, terms);
  });
  const groups = groupBy(items.keys(), leaderOf).values();
  return [...groups].filter(({ length }) => length > 1).map((group) => group.map((index) => items[index] as T));
}
