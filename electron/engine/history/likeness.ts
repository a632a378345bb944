import { createSimilarity } from '../text/similarity';

/** Texts this alike share more than half of their terms' weight, and are taken for one fact. */
export const SAME_FACT = 0.72;

export class Likeness {
  readonly between = createSimilarity();

  /** The first of the candidates that are most like a text, if any reaches `least`. */
  closest<T extends { text: string }>(text: string, candidates: Iterable<T>, least: number): T | undefined {
    let best: { candidate: T; score: number } | undefined;
    for (const candidate of candidates) {
      const score = this.between(text, candidate.text);
      if (score >= least && (!best || score > best.score)) best = { candidate, score };
    }
    return best?.candidate;
  }
}
