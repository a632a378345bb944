import { readFileSync } from 'node:fs';
import { filesUnder } from '../../scripts/lib/files';
import { inProject } from '../../scripts/lib/project';

const SYLLABLES = 'ba ce di fo gu ha ke li mo nu pa re si to vu za lan mer tor wick'.split(' ');
const LONG_WORD = /\b[A-Za-z]{5,}\b/g;
const VOCABULARY = 30_000;

export interface Dice {
  /** From 0 up to, but without, 1. */
  roll: () => number;
  below: (limit: number) => number;
  pick: <T>(from: readonly T[]) => T;
}

export function diceOf(seed: number): Dice {
  let state = seed;
  const roll = (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const below = (limit: number): number => Math.floor(roll() * limit);
  return { roll, below, pick: <T>(from: readonly T[]) => from[below(from.length)] as T };
}

export interface Phrases {
  word: () => string;
  name: () => string;
  sentence: () => string;
}

/** Bullets of the labelled roots lend their grammar. Most long words are drawn afresh, by Zipf's law. */
export function phrasesOf({ roll, below, pick }: Dice): Phrases {
  const texts = filesUnder(inProject('e2e/quality/roots/reworded'))
    .filter((file) => file.endsWith('.md'))
    .sort()
    .map((file) => readFileSync(file, 'utf8'));
  const frames = texts.flatMap((text) => text.match(/(?<=^- )[^[`\n]{20,}$/gm) ?? []);
  const words = [...new Set(frames.join(' ').toLowerCase().match(LONG_WORD))];
  while (words.length < VOCABULARY) words.push(Array.from({ length: 3 + below(2) }, () => pick(SYLLABLES)).join(''));

  const word = (): string => words[Math.floor(20 * (VOCABULARY / 20) ** roll()) - 20] ?? '';
  const name = (): string => word().replace(/^./, (first) => first.toUpperCase());
  const han = (): string => String.fromCodePoint(0x4e00 + Math.floor(3000 ** roll()) * 6);
  const sentence = (): string =>
    pick(frames)
      .replace(LONG_WORD, (old) => (roll() < 0.3 ? old : /^[A-Z]/.test(old) ? name() : word()))
      .replace(/\p{Script=Han}/gu, (old) => (roll() < 0.6 ? old : han()))
      .replace(/(?<![\d:-])\d+(?![\d:-])/g, () => String(1 + below(400)));
  return { word, name, sentence };
}
