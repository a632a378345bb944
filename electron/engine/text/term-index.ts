/** An inverted index: which items hold a term, and how rare that makes it. */
export class TermIndex<T> {
  private readonly numbers = new Map<string, number>();
  private readonly lists: T[][] = [];

  static of<T>(items: Iterable<T>, termsOf: (item: T) => Iterable<string>): TermIndex<T> {
    const index = new TermIndex<T>();
    for (const item of items) index.add(item, termsOf(item));
    return index;
  }

  /** How many different terms it has. */
  get size(): number {
    return this.lists.length;
  }

  /** A term that the item repeats counts once. */
  add(item: T, terms: Iterable<string>): void {
    for (const term of terms) this.addTerm(item, term);
  }

  /** Returns the term's number. Add all of one item's terms before the next item's. */
  addTerm(item: T, term: string): number {
    const number = this.numbers.get(term);
    if (number === undefined) {
      this.numbers.set(term, this.lists.length);
      return this.lists.push([item]) - 1;
    }
    const holders = this.lists[number] ?? [];
    if (holders[holders.length - 1] !== item) holders.push(item);
    return number;
  }

  /** Terms are numbered from 0, for callers that keep more about them in arrays. An unknown one gets `size`. */
  numberOf(term: string): number {
    return this.numbers.get(term) ?? this.size;
  }

  /** The items with a term, given as text or by its number, in the order that they were added. */
  holders(term: string | number): readonly T[] {
    return this.lists[typeof term === 'string' ? this.numberOf(term) : term] ?? [];
  }

  /** The holders of each of the `count` rarest of these terms. */
  rarest(terms: Iterable<string>, count: number): (readonly T[])[] {
    return Array.from(terms, (term) => this.holders(term))
      .sort((a, b) => a.length - b.length)
      .slice(0, count);
  }
}

/** The weight of a term that so many of `total` items hold (inverse document frequency). */
export function rarity(holders: number, total: number): number {
  return Math.log(1 + total / Math.max(1, holders));
}
