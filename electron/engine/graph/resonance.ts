import type { ResonanceParts } from '@shared/graph';

export interface ResonanceInput {
  /** Days since creation. */
  age: number;
  accesses: number;
  /** The sum of its synapses' strengths. */
  strength: number;
  priority: number;
  novelty: number;
}

const PRIORITY_WEIGHTS = [1, 0.8, 0.5, 0.3, 0.1];
const FORGETTING_RATE = 0.023;
const FULLY_CONNECTED = 5;
const FULLY_STABLE = 10;

export function resonanceParts({ age, accesses, strength, priority, novelty }: ResonanceInput): ResonanceParts {
  const use = Math.log(accesses + 1);
  const connected = Math.min(strength / FULLY_CONNECTED, 1);
  // What is used and connected fades more slowly.
  const slowing = 1 + 0.3 * use + 0.2 * connected;
  return {
    recency: 1.5 * Math.exp((-FORGETTING_RATE * age) / slowing),
    frequency: 2 * use,
    connectivity: 2.5 * connected,
    priority: 2 * (PRIORITY_WEIGHTS[priority] ?? 0),
    stability: Math.min(accesses / FULLY_STABLE, 1),
    novelty,
  };
}

export function resonanceOf(parts: ResonanceParts): number {
  return Object.values(parts).reduce((sum, part) => sum + part, 0);
}
