import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rarity, TermIndex } from './term-index';

const indexOf = (...texts: string[]) => TermIndex.of(texts, (text) => text.split(' '));

describe('TermIndex', () => {
  it('lists the holders of a term once each and in order, as a search through all items would', () => {
    const term = fc.constantFrom('kiln', 'glaze', 'clay', 'constructor', '0', '');
    fc.assert(
      fc.property(fc.array(fc.array(term)), term, (items, sought) => {
        const index = TermIndex.of(items.keys(), (place) => items[place]!);
        const expected = [...items.keys()].filter((place) => items[place]!.includes(sought));
        expect(index.holders(sought)).toEqual(expected);
        expect(index.holders(index.numberOf(sought))).toEqual(expected);
        expect(index.size).toBe(new Set(items.flat()).size);
      }),
    );
  });

  it('numbers terms as they come, and gives an unknown one the next number without adding it', () => {
    const index = new TermIndex<string>();
    expect(['kiln', 'glaze', 'kiln'].map((term) => index.addTerm('note', term))).toEqual([0, 1, 0]);
    expect([index.numberOf('glaze'), index.numberOf('clay'), index.size]).toEqual([1, 2, 2]);
  });

  it('puts the rarest terms first, one that nothing holds before all, and equals in the order asked', () => {
    const index = indexOf('kiln glaze', 'kiln clay', 'kiln');
    expect(index.rarest(['kiln', 'clay', 'glaze', 'wheel'], 3)).toEqual([[], ['kiln clay'], ['kiln glaze']]);
    expect(index.rarest([], 1)).toEqual([]);
  });
});

describe('rarity', () => {
  it('falls as more items hold a term, but never to nothing', () => {
    expect(rarity(1, 100)).toBeGreaterThan(rarity(10, 100));
    expect(rarity(100, 100)).toBeGreaterThan(0);
  });

  it('weighs an unknown term as the rarest known one', () => {
    expect(rarity(0, 100)).toBe(rarity(1, 100));
  });
});
