import { claim, lazy, unique } from '../collections';
import type { Memory, MemoryGraph } from '../graph/types';
import type { TermVector } from '../graph/vocabulary';
import { wordsOf } from '../graph/words';
import { rarity, TermIndex } from '../text/term-index';

interface Word {
  key: string;
  start: number;
  end: number;
}

const NO_TOPIC = /^(?:before|after|wh(?:at|en|o|ich)(?:ever)?|(?:any|every|some)(?:thing|one))$/i;
const LONGEST_PHRASE = 40;

/** Finds what memories have in common, in their own words. */
export class Threads {
  private readonly read = new Map<Memory, Word[]>();
  private readonly terms = new Map<Memory, TermVector>();
  private readonly inGraph = lazy(() => this.indexOf(this.graph.nodes));

  constructor(
    private readonly graph: MemoryGraph,
    private readonly textOf = ({ text }: Memory): string => text,
  ) {}

  /** The cosine of their terms, or of their embeddings where they have them. */
  likeness(a: Memory, b: Memory): number {
    if (a.vector && b.vector) return this.graph.cosine(a, b);
    const other = this.termsOf(b);
    let sum = 0;
    for (const [term, weight] of this.termsOf(a)) sum += weight * (other.get(term) ?? 0);
    return sum;
  }

  sharedWords(a: Memory, b: Memory): number {
    const theirs = new Set(this.wordsOf(b).map(({ key }) => key));
    return unique(this.wordsOf(a).map(({ key }) => key)).filter((key) => theirs.has(key)).length;
  }

  /** The phrases that best set these memories apart from the rest, each found in at least two of them. */
  of(members: Memory[], most: number): string[] {
    const inMembers = this.indexOf(members);
    const least = Math.max(2, members.length / 3);
    const weight = ({ key }: Word): number =>
      inMembers.holders(key).length * rarity(this.inGraph().holders(key).length, this.graph.nodes.length);
    const phrases = members.flatMap((member) => {
      const shared = this.wordsOf(member).filter(({ key }) => inMembers.holders(key).length >= least);
      return runsOf(this.textOf(member), shared).map((run) => ({
        text: this.textOf(member).slice(run[0]?.start, run.at(-1)?.end),
        keys: run.map(({ key }) => key),
        score: run.reduce((sum, word) => sum + weight(word), 0) / Math.sqrt(run.length),
      }));
    });
    const used = new Set<string>();
    return phrases
      .sort((a, b) => b.score - a.score)
      .filter(({ keys }) => claim(used, keys))
      .slice(0, most)
      .map(({ text }) => text);
  }

  private indexOf(memories: Memory[]): TermIndex<Memory> {
    return TermIndex.of(memories, (memory) => this.wordsOf(memory).map(({ key }) => key));
  }

  private termsOf(memory: Memory): TermVector {
    const terms = this.terms.get(memory) ?? this.graph.vocabulary.vectorOf(wordsOf(this.textOf(memory)));
    this.terms.set(memory, terms);
    return terms;
  }

  private wordsOf(memory: Memory): Word[] {
    const words = this.read.get(memory) ?? topicWords(this.textOf(memory), this.graph);
    this.read.set(memory, words);
    return words;
  }
}

function topicWords(text: string, { vocabulary }: MemoryGraph): Word[] {
  const words = wordsOf(text).flatMap(({ norm, text: spelling }) => {
    const start = text.indexOf(spelling);
    return start >= 0 && vocabulary.topicOf(norm) && !NO_TOPIC.test(spelling)
      ? { key: norm, start, end: start + spelling.length }
      : [];
  });
  return words.sort((a, b) => a.start - b.start);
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
