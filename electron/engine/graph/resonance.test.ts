import { expect, test } from 'vitest';
import { resonanceOf, resonanceParts } from './resonance';

test.each([
  [0, 0, 0, 2, 3.0],
  [60, 0, 0, 2, 1.8774],
  [30, 5, 2.5, 2, 7.8177],
  [0, 100, 5, 0, 16.7302],
])('at %d days, %d accesses, strength %d and priority %d, resonance is %d', (age, accesses, strength, priority, r) => {
  expect(resonanceOf(resonanceParts({ age, accesses, strength, priority, novelty: 0.5 }))).toBeCloseTo(r, 4);
});
