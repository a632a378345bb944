import { LIGHT_WORDS } from './lexicon';
import { isContent, tokenize, weightOf } from './tokens';

export type Similarity = (a: string, b: string) => number;

/** From here up, two texts are on the same theme. */
export const LIKE_MEANING = 0.6;

const LONGEST_COMPARED = 4000;
const LIGHT_WEIGHT = 0.5;

/** The cosine of two texts' terms. Its square root is taken, so that texts which share a third of them are alike. */
export function createSimilarity(): Similarity {
  const vectors = new Map<string, Map<string, number>>();

  const vectorOf = (text: string): Map<string, number> => {
    const known = vectors.get(text);
    if (known) return known;
    const terms = tokenize(text.slice(0, LONGEST_COMPARED)).filter(isContent);
    const vector = new Map(
      terms.map((term) => [term.norm, LIGHT_WORDS.has(term.norm) ? LIGHT_WEIGHT : weightOf(term)]),
    );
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
