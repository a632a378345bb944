import { unique } from '../collections';
import { LIGHT_WORDS, SECTION_WORDS } from '../text/lexicon';
import { rarity, TermIndex } from '../text/term-index';
import type { Word } from './words';

/** Weights by term, of length 1. */
export type TermVector = ReadonlyMap<string, number>;

interface Usage {
  /** Above 0, it is more often a name than not. */
  lean: number;
  spelling: string;
  isValue: boolean;
}

const LEAN = { yes: 1, maybe: 0, no: -1 };
const VALUE_WEIGHT = 0.5;
const CALENDAR = /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|[qh]\d|ok)$/i;

/** What the whole root shows about its words: which are rare, and which are names. */
export class Vocabulary {
  private readonly index = new TermIndex<Word[]>();
  /** By the term's number. */
  private readonly usages: Usage[] = [];
  /** Likewise, with one more for any unknown term. */
  private readonly rarities: Float64Array;

  constructor(texts: Word[][]) {
    for (const words of texts) {
      for (const { norm, text, name, isValue = false } of words) {
        const usage = (this.usages[this.index.addTerm(words, norm)] ??= { lean: 0, spelling: text, isValue });
        usage.lean += LEAN[name];
        if (text.length < usage.spelling.length) usage.spelling = text;
      }
    }
    // Smoothed, since in a small root the very terms that two texts share would count for least.
    this.rarities = Float64Array.from({ length: this.index.size + 1 }, (_, term) =>
      rarity(this.index.holders(term).length + 2, texts.length + 20),
    );
  }

  vectorOf(words: Word[]): TermVector {
    const vector = new Map<string, number>();
    for (const { norm, isValue } of words)
      vector.set(norm, (this.rarities[this.index.numberOf(norm)] ?? 0) * (isValue ? VALUE_WEIGHT : 1));
    const length = Math.hypot(...vector.values());
    for (const [norm, weight] of vector) vector.set(norm, weight / length);
    return vector;
  }

  entitiesIn(words: Word[]): string[] {
    const names: string[] = [];
    for (const { norm, name } of words) {
      const usage = name === 'no' ? undefined : this.usages[this.index.numberOf(norm)];
      if (usage && usage.lean > 0 && !CALENDAR.test(usage.spelling)) names.push(usage.spelling);
    }
    return unique(names);
  }

  /** A term as a person would write it. Undefined for one that could name no topic. */
  topicOf(norm: string): string | undefined {
    const usage = this.usages[this.index.numberOf(norm)];
    if (!usage || usage.isValue || LIGHT_WORDS.has(norm) || SECTION_WORDS.has(norm)) return undefined;
    return usage.lean > 0 ? usage.spelling : usage.spelling.toLowerCase();
  }
}
