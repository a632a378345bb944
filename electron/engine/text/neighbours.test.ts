import { describe, expect, it } from 'vitest';
import { cosine, createNeighbourIndex } from './neighbours';

function nearestNeighbours(vectors: Float32Array[], count: number) {
  const nearest = createNeighbourIndex(vectors);
  return vectors.map((vector, own) =>
    nearest(vector, count + 1)
      .filter(({ index }) => index !== own)
      .slice(0, count),
  );
}

function seeded(seed: number) {
  let state = seed;
  return () => (state = (state * 16807) % 0x7fffffff) / 0x7fffffff - 0.5;
}

function unit(values: number[]) {
  const length = Math.hypot(...values);
  return Float32Array.from(values, (value) => value / length);
}

/** Vectors in themes, each followed by a twin that is nearer to it than any other. */
function twins(pairs: number, seed: number, dimensions = 384) {
  const random = seeded(seed);
  const near = (centre: number[], spread: number) => centre.map((value) => value + random() * spread);
  const themes = Array.from({ length: 20 }, () => Array.from({ length: dimensions }, random));
  return Array.from({ length: pairs }, (_, at) => near(themes[at % themes.length], 1.2)).flatMap((values) => [
    unit(values),
    unit(near(values, 0.9)),
  ]);
}

describe('the neighbour index', () => {
  it.each([1, 2])('finds nearly every twin among thousands (seed %i)', (seed) => {
    const found = nearestNeighbours(twins(1500, seed), 3).filter(([best], own) => best.index === (own ^ 1));
    expect(found.length / 3000).toBeGreaterThan(0.95);
  });

  it('answers with true cosines, best first, and the same each time', () => {
    const vectors = twins(400, 3, 50);
    const answers = nearestNeighbours(vectors, 4);
    expect(nearestNeighbours(vectors, 4)).toEqual(answers);
    answers.forEach((neighbours, own) => {
      const cosines = neighbours.map(({ index }) => cosine(vectors[own], vectors[index]));
      expect(neighbours.map((each) => each.cosine)).toEqual(cosines.toSorted((a, b) => b - a));
      expect(new Set([own, ...neighbours.map(({ index }) => index)]).size).toBe(5);
    });
  });

  it('answers for a vector that is not in it', () => {
    const [query, ...vectors] = twins(100, 4);
    expect(createNeighbourIndex(vectors)(query, 1)[0].index).toBe(0);
  });

  it('copes with no vectors, one, and thousands of equal ones', () => {
    const [vector] = twins(1, 5);
    expect(createNeighbourIndex([])(vector, 3)).toEqual([]);
    expect(nearestNeighbours([vector], 3)).toEqual([[]]);
    expect(nearestNeighbours(Array<Float32Array>(3000).fill(vector), 2).every(({ length }) => length === 2)).toBe(true);
  });
});
