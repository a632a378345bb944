import { unique } from '../../collections';
import type { Statement } from '../../documents/types';
import { cosine } from '../../text/neighbours';
import { LIKE_MEANING, type Similarity } from '../../text/similarity';
import { judgeByRules } from '../builtin';
import { ParsedCorpus } from '../parsed-entries';
import type { Analyser } from '../types';
import type { Inference } from './inference';
import { findRewordings } from './rewordings';
import { sentenceOf } from './sentences';

/** The cosine from which two sentences are on one theme. Unrelated ones reach half of it. */
const SAME_THEME = 0.62;
/** Embeddings cannot tell one figure from another, so their similarity is capped below what counts as the same text. */
const CEILING = 0.8;

function scaled(value: number): number {
  return value < SAME_THEME
    ? Math.max(0, (2 * value) / SAME_THEME - 1) * LIKE_MEANING
    : LIKE_MEANING + ((value - SAME_THEME) / (1 - SAME_THEME)) * (CEILING - LIKE_MEANING);
}

/** Two statements are as alike as their words or their meanings, whichever is more. Other texts have only words. */
function withMeanings(byWords: Similarity, vectors: Map<string, Float32Array>): Similarity {
  return (a, b) => {
    const [x, y] = [vectors.get(a), vectors.get(b)];
    return Math.max(byWords(a, b), x && y ? scaled(cosine(x, y)) : 0);
  };
}

/** The rules, and what embeddings add to them: reworded duplicates, themes and the graph. It rejects when the model does. */
export function createModelsAnalyser(inference: Inference): Analyser {
  return {
    async judge(corpus, signal) {
      signal?.throwIfAborted();
      const entries = corpus.files.flatMap((file) =>
        file.document.statements.map((statement) => ({ file, statement })),
      );
      const sentences = new Map(entries.map((entry) => [entry.statement, sentenceOf(entry)]));
      const texts = unique([...sentences.values()].flatMap(({ bare, full }) => [bare, full]));
      const vectors = await inference.embed(texts, signal);
      const byText = new Map(texts.map((text, at) => [text, vectors[at]]));
      const vectorOf = (statement: Statement, form: 'bare' | 'full' = 'bare'): Float32Array => {
        const vector = byText.get(sentences.get(statement)?.[form] ?? '');
        if (!vector) throw new Error('The embedding model left a text without a vector.');
        return vector;
      };

      const parsed = new ParsedCorpus(corpus);
      const judgement = judgeByRules(parsed);
      const statements = [...sentences.keys()];
      return {
        ...judgement,
        level: 'models',
        duplicates: [...judgement.duplicates, ...findRewordings(parsed.entries(), judgement.duplicates, vectorOf)],
        similarity: withMeanings(judgement.similarity, new Map(statements.map((each) => [each.text, vectorOf(each)]))),
        embeddings: new Map(statements.map((each) => [each, vectorOf(each, 'full')])),
      };
    },
  };
}
