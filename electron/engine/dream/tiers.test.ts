import { describe, expect, it } from 'vitest';
import { overlapOf, sparseCode } from './sparse-code';
import { cutoffsOf, tierOf } from './tiers';

const node = (fields = {}) => ({
  resonance: 1,
  priority: 2,
  age: 90,
  decayResistance: 0,
  isObservation: false,
  ...fields,
});

describe('pruning tiers', () => {
  it.each([
    [{ resonance: 1.99, age: 31 }, 'prune'],
    [{ resonance: 2, age: 31 }, 'archive'],
    [{ age: 30 }, 'archive'],
    [{ resonance: 3.99, age: 15 }, 'archive'],
    [{ resonance: 4 }, undefined],
    [{ age: 14 }, undefined],
    [{ isObservation: true, resonance: 9, age: 8 }, 'observation'],
    [{ isObservation: true, age: 7 }, undefined],
    [{ priority: 1 }, undefined],
    [{ priority: 1, isObservation: true }, undefined],
    [{ decayResistance: 0.4 }, 'prune'],
    [{ decayResistance: 0.41 }, undefined],
    [{ decayResistance: 0.41, isObservation: true }, undefined],
  ])('puts %o in %s', (fields, tier) => {
    expect(tierOf(node(fields), { prune: 2, archive: 4 })).toBe(tier);
  });

  it('interpolates percentiles over what is not protected by priority, up to 2 and 4', () => {
    const nodes = [node({ resonance: 0, priority: 1 }), node({ resonance: 1 }), node({ resonance: 3 })];
    expect(cutoffsOf(nodes)).toEqual({ prune: 1.1, archive: 1.3 });
    expect(cutoffsOf([node({ resonance: 8 })])).toEqual({ prune: 2, archive: 4 });
  });
});

it('gives unrelated memories a sparse overlap below the band, and half-alike ones an overlap within it', () => {
  const code = (words: string) => sparseCode({ terms: new Map(words.split(' ').map((word) => [word, 0.5])) });
  expect(overlapOf(code('a b c d'), code('a b c d'))).toBeCloseTo(1);
  expect(overlapOf(code('a b c d'), code('e f g h'))).toBeLessThan(0.15);
  expect(overlapOf(code('a b c d'), code('a b g h'))).toSatisfy((overlap: number) => overlap > 0.15 && overlap < 0.45);
});
