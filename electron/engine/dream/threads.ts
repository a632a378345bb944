import { lazy } from '../collections';
import type { Memory } from '../graph/types';
import { CUES, LIGHT_WORDS } from '../judgement/language/lexicon';
import { stem } from '../judgement/language/pieces';

interface Word {
  key: string;
  start: number;
  end: number;
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
const LONGEST_READ = 600;
const LONGEST_PHRASE = 40;

/** Finds what memories have in common, in their own words. */
export class Threads {
  private readonly read = new Map<Memory, Word[]>();
  private readonly frequencies = lazy(() => this.countIn(this.memories));

  constructor(private readonly memories: Memory[]) {}

  /** One shared word is as often a coincidence as a thread. */
  haveThread(a: Memory, b: Memory): boolean {
    return [...this.countIn([a, b]).values()].filter((holders) => holders === 2).length >= 2;
  }

  /** The phrases that best set these memories apart from the rest, each found in at least two of them. */
  of(members: Memory[], most: number): string[] {
    const counts = this.countIn(members);
    const least = Math.max(2, members.length / 3);
    const weight = ({ key }: Word): number =>
      (counts.get(key) ?? 0) * Math.log(1 + this.memories.length / (this.frequencies().get(key) ?? 1));
    const phrases = members.flatMap((member) => {
      const shared = this.wordsOf(member).filter(({ key }) => (counts.get(key) ?? 0) >= least);
      return runsOf(member.text, shared).map((run) => ({
        text: member.text.slice(run[0]?.start, run.at(-1)?.end),
        keys: run.map(({ key }) => key),
        score: run.reduce((sum, word) => sum + weight(word), 0) / Math.sqrt(run.length),
      }));
    });
    const used = new Set<string>();
    return phrases
      .sort((a, b) => b.score - a.score)
      .filter(({ keys }) => keys.every((key) => !used.has(key)) && keys.every((key) => used.add(key)))
      .slice(0, most)
      .map(({ text }) => text);
  }

  private countIn(memories: Memory[]): Map<string, number> {
    const counts = new Map<string, number>();
    for (const memory of memories) {
      for (const key of new Set(this.wordsOf(memory).map((word) => word.key)))
        counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    return counts;
  }

  private wordsOf(memory: Memory): Word[] {
    const words = this.read.get(memory) ?? contentWords(memory.text.slice(0, LONGEST_READ));
    this.read.set(memory, words);
    return words;
  }
}

function contentWords(text: string): Word[] {
  return [...segmenter.segment(text)].flatMap(({ segment, index, isWordLike }) => {
    const lower = segment.toLowerCase();
    const key = stem(lower);
    if (!isWordLike || segment.length < 2 || !/^\p{L}/u.test(segment)) return [];
    if (CUES.get(lower)?.grammar ?? CUES.get(key)?.grammar ?? LIGHT_WORDS.has(key)) return [];
    return { key, start: index, end: index + segment.length };
  });
}

/** Words that follow each other make one phrase. */
function runsOf(text: string, words: Word[]): Word[][] {
  const runs: Word[][] = [];
  for (const word of words) {
    const run = runs.at(-1) ?? [];
    const follows = /^[ /_-]?$/.test(text.slice(run.at(-1)?.end, word.start));
    if (run[0] && follows && word.end - run[0].start <= LONGEST_PHRASE) run.push(word);
    else runs.push([word]);
  }
  return runs;
}
