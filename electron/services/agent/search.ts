import type { Quote } from '@shared/plan';
import { readMemories } from '../../engine/graph/memories';
import { termCosine } from '../../engine/graph/space';
import { wordsOf } from '../../engine/graph/words';
import { maskOf, secretsIn } from '../../engine/plan/audit';
import type { Situation } from '../../engine/contract/types';

export interface Hit extends Quote {
  /** The memory's id in the graph. */
  id: string;
  date: string | null;
  score: number;
}

/** What holds far less of the query than the best hit is noise, and must not count as an access. */
const SHARE_OF_BEST = 0.5;
/** Rare in memories, and so weighty, yet they say nothing of what is sought. */
const QUESTION_WORDS = /\b(?:what|when|where|which|who|why|how)\b/gi;

/** Best first. Only masked text is compared, so that no query can confirm a guess at a secret. */
export function searchMemories(situation: Situation, query: string): Hit[] {
  const mask = maskOf(secretsIn(situation.disk));
  const { memories, vocabulary } = readMemories({ situation, mask });
  const asked = vocabulary.vectorOf(wordsOf(query.replace(QUESTION_WORDS, ' ')));
  const phrase = query.toLowerCase();
  const scored = memories.map((memory) => {
    let covered = 0;
    for (const [term, weight] of asked) if (memory.terms.has(term)) covered += weight * weight;
    const isQuoted = memory.masked.toLowerCase().includes(phrase);
    return { memory, score: (2 * covered + termCosine(asked, memory.terms) + Number(isQuoted)) / 4 };
  });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  return scored
    .filter(({ score }) => score > best * SHARE_OF_BEST)
    .sort((a, b) => b.score - a.score || a.memory.age - b.memory.age)
    .map(({ memory: { id, entry, entries, masked, created }, score }) => ({
      id,
      path: entry.file.path,
      line: entry.statement.line,
      endLine: (entries.at(-1) ?? entry).statement.endLine,
      text: masked,
      date: created,
      score: Number(score.toFixed(3)),
    }));
}
