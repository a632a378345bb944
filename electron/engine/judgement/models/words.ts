import { isContent } from '../claims/claims';
import type { Reading } from '../claims/readings';
import type { Token } from '../../text/tokens';
import type { Inference } from './inference';
import { embedAll } from './meanings';
import { cosine } from '../../text/neighbours';

/** How far another statement, or its context, has each word of a statement in some wording, from 0 to 1. */
export type WordCover = (tokens: Token[], reading: Reading, other: Reading) => number[];

const SEGMENTER = new Intl.Segmenter('zh', { granularity: 'word' });
/** The cosine of two words that have nothing to do with each other, and of two synonyms. */
const [UNRELATED, SYNONYMS] = [0.4, 0.85];
const MOST_WORDS = 40;

/** The word that each token is part of. Chinese is tokenised by the character, which says too little to a model. */
function wordsOf({ tokens, entry }: Reading): Map<Token, string> {
  const content = tokens.filter((token) => isContent(token) && !token.value && token.shape !== 'sign');
  const segments = SEGMENTER.segment(entry.statement.text.slice(0, content.at(-1)?.end ?? 0));
  const wordOf = ({ shape, text, start }: Token): string =>
    shape === 'character' && text.length === 1 ? (segments.containing(start)?.segment ?? text) : text.toLowerCase();
  return new Map(content.slice(0, MOST_WORDS).map((token) => [token, wordOf(token)]));
}

/** Embeds the words of some statements one by one. None of the statements may hold a secret. */
export async function createWordCover(
  readings: Reading[],
  inference: Inference,
  signal?: AbortSignal,
): Promise<WordCover> {
  const words = new Map([...new Set(readings)].map((reading) => [reading, wordsOf(reading)]));
  const vectorOf = await embedAll(
    [...words.values()].flatMap((each) => [...each.values()]),
    inference,
    signal,
  );
  return (tokens, reading, other) => {
    const offered = [...new Set(words.get(other)?.values())].map(vectorOf);
    return tokens.map((token) => {
      const known = other.norms.has(token.norm) || other.context.terms.has(token.norm);
      const word = words.get(reading)?.get(token);
      if (word === undefined || token.name || (known && token.shape !== 'character')) return Number(known);
      const best = Math.max(UNRELATED, ...offered.map((vector) => cosine(vector, vectorOf(word))));
      return Math.max(Math.min(1, (best - UNRELATED) / (SYNONYMS - UNRELATED)), known ? 0.7 : 0);
    });
  };
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}
