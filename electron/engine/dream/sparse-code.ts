import { lazy } from '../collections';
import type { Memory } from '../graph/types';
import { drawFor } from './random';

const DIMENSIONS = 4096;
const ACTIVE = Math.round(DIMENSIONS * 0.05);
const OFFSETS = 2 ** 15;

/**
 * The projection needs a Gaussian row for every possible term. To save memory, each row is a slice of this one array.
 */
const gaussians = lazy(() =>
  Float32Array.from(
    { length: OFFSETS + DIMENSIONS },
    (_, index) =>
      Math.sqrt(-2 * Math.log(drawFor(`radius:${index}`))) * Math.cos(2 * Math.PI * drawFor(`angle:${index}`)),
  ),
);

export type SparseCode = Map<number, number>;

/** The strongest 5% of a random projection, with length 1. */
export function sparseCode({ vector, terms }: Pick<Memory, 'vector' | 'terms'>): SparseCode {
  const numbers = gaussians();
  const projected = new Float32Array(DIMENSIONS);
  for (const [feature, weight] of vector?.entries() ?? terms) {
    const offset = Math.floor(drawFor(`row:${feature}`) * OFFSETS);
    for (let at = 0; at < DIMENSIONS; at++) projected[at] = (projected[at] ?? 0) + weight * (numbers[offset + at] ?? 0);
  }
  const floor = Math.max(0, projected.toSorted()[DIMENSIONS - ACTIVE - 1] ?? 0);
  const active = [...projected.entries()].filter(([, value]) => value > floor);
  const length = Math.hypot(...active.map(([, value]) => value));
  return new Map(active.map(([at, value]) => [at, value / length]));
}

export function overlapOf(a: SparseCode, b: SparseCode): number {
  return [...a].reduce((sum, [at, value]) => sum + value * (b.get(at) ?? 0), 0);
}
