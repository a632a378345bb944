import { isContent } from '../judgement/claims/claims';
import type { Reading } from '../judgement/claims/readings';
import { tokenize, weightOf } from './tokens';

const LONGEST_COMPARED = 4000;

/**
 * The cosine of two texts' terms, weighted by their rarity in the corpus. Its square root is taken so that texts which
 * share about a third of their weight reach `LIKE_MEANING`.
 */
export function createSimilarity(readings: Reading[]): (a: string, b: string) => number {
  let counts: Map<string, number> | undefined;
  const vectors = new Map<string, Map<string, number>>();

  const rarity = (norm: string): number => {
    if (!counts) {
      counts = new Map();
      for (const { norms } of readings) for (const term of norms) counts.set(term, (counts.get(term) ?? 0) + 1);
    }
    // Smoothed, since in a small corpus the very terms that two texts share would count for least.
    return Math.log(1 + (readings.length + 100) / ((counts.get(norm) ?? 0) + 5));
  };

  const vectorOf = (text: string): Map<string, number> => {
    const known = vectors.get(text);
    if (known) return known;
    const terms = tokenize(text.slice(0, LONGEST_COMPARED)).filter(isContent);
    const vector = new Map(terms.map((token) => [token.norm, weightOf(token) * rarity(token.norm)]));
    const length = Math.hypot(...vector.values());
    for (const [norm, weight] of vector) vector.set(norm, weight / length);
    vectors.set(text, vector);
    return vector;
  };

  return (a, b) => {
    if (a === b) return 1;
    const other = vectorOf(b);
    let cosine = 0;
    for (const [norm, weight] of vectorOf(a)) cosine += weight * (other.get(norm) ?? 0);
    return Math.min(1, Math.sqrt(cosine));
  };
}
