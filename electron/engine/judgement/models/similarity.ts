import { createSimilarity } from '../../text/similarity';
import { LIKE_MEANING, type Judgement } from '../types';
import { cosine } from '../../text/neighbours';
import type { Study } from './study';

/** The cosine from which two sentences are on one theme. Unrelated ones reach half of it. */
const SAME_THEME = 0.62;
/** A cosine cannot tell one figure from another, so by itself it never says that two texts are the same. */
const CEILING = 0.8;

function scaled(value: number): number {
  return value < SAME_THEME
    ? Math.max(0, (2 * value) / SAME_THEME - 1) * LIKE_MEANING
    : LIKE_MEANING + ((value - SAME_THEME) / (1 - SAME_THEME)) * (CEILING - LIKE_MEANING);
}

/** Two statements are as alike as their words or their meanings, whichever is more. Other texts have only words. */
export function similarityIn({ readings, meanings }: Study): Judgement['similarity'] {
  const byWords = createSimilarity(readings);
  const vectors = new Map<string, Float32Array>();
  for (const [{ entry }, { vector }] of meanings) vectors.set(entry.statement.text, vector);
  return (a, b) => {
    const [x, y] = [vectors.get(a), vectors.get(b)];
    return Math.max(byWords(a, b), x && y ? scaled(cosine(x, y)) : 0);
  };
}
