import { isContent } from '../../claims/claims';
import type { Reading } from '../../claims/readings';
import { weightOf } from '../../../text/tokens';

/** Two statements with rare words in common, and how each ranks the other. */
export interface Near {
  a: Reading;
  b: Reading;
  /** The cosine of their terms, weighted by rarity. */
  likeness: number;
  /** For each side, the other's place among its nearest, and the likeness of the nearest of the rest. */
  ranks: [number, number];
  rivals: [number, number];
}

const LONGEST_POSTINGS = 30;
const NEAREST = 6;
const LEAST_LIKENESS = 0.06;
const STEM = 4;
const SHARE = { context: 0.5, stem: 0.5, run: 0.5, value: 0.5 };

interface Term {
  count: number;
  ids: number[];
  weights: number[];
}

/** Words, their first letters, runs of two, and the words of the headings. */
function termsOf({ tokens, topics, context }: Reading): Map<string, number> {
  const terms = new Map<string, number>();
  for (const topic of context.topics) terms.set(topic, SHARE.context);
  for (const topic of topics) terms.set(topic, SHARE.context);
  let previous = '';
  for (const token of tokens) {
    if (!isContent(token)) continue;
    terms.set(token.topic, token.value ? SHARE.value : weightOf(token));
    if (token.value) continue;
    if (token.shape !== 'character') terms.set(`${token.norm.slice(0, STEM)}-`, SHARE.stem);
    else if (previous) terms.set(`${previous} ${token.topic}`, SHARE.run);
    previous = token.topic;
  }
  return terms;
}

function vectorsOf(readings: Reading[]): [Term, number][][] {
  const index = new Map<string, Term>();
  const vectors = readings.map((reading) =>
    Array.from(termsOf(reading), ([text, weight]): [Term, number] => {
      let term = index.get(text);
      if (!term) index.set(text, (term = { count: 0, ids: [], weights: [] }));
      term.count++;
      return [term, weight];
    }),
  );
  return vectors.map((vector, id) => {
    for (const part of vector) part[1] *= Math.log(1 + readings.length / part[0].count);
    const length = Math.sqrt(vector.reduce((sum, [, weight]) => sum + weight ** 2, 0));
    const rare = vector.filter(([{ count }]) => count > 1 && count <= LONGEST_POSTINGS);
    for (const part of rare) {
      part[0].ids.push(id);
      part[0].weights.push((part[1] /= length));
    }
    return rare;
  });
}

/** Each statement with its nearest. Only rare terms are looked up, so the work grows in step with the corpus. */
export function nearestPairs(readings: Reading[], mayPair: (a: Reading, b: Reading) => boolean): Near[] {
  const scores = new Float64Array(readings.length);
  const vectors = vectorsOf(readings);
  const nearest = readings.map((reading, own) => {
    const met: number[] = [];
    for (const [{ ids, weights }, weight] of vectors[own] ?? []) {
      ids.forEach((id, at) => {
        if (scores[id] === 0) met.push(id);
        scores[id] = (scores[id] ?? 0) + weight * (weights[at] ?? 0);
      });
    }
    const close = met.filter((id) => id !== own && (scores[id] ?? 0) >= LEAST_LIKENESS);
    const best: { other: Reading; likeness: number }[] = [];
    for (const id of close.sort((x, y) => (scores[y] ?? 0) - (scores[x] ?? 0))) {
      const other = readings[id];
      if (other && mayPair(reading, other)) best.push({ other, likeness: scores[id] ?? 0 });
      if (best.length === NEAREST) break;
    }
    for (const id of met) scores[id] = 0;
    return best;
  });
  const rankOf = (own: Reading, partner: Reading): number => {
    const at = nearest[own.id]?.findIndex(({ other }) => other === partner) ?? -1;
    return at < 0 ? NEAREST : at;
  };
  const rivalOf = (own: Reading, partner: Reading): number =>
    nearest[own.id]?.find(({ other }) => other !== partner)?.likeness ?? 0;
  return readings.flatMap((reading) =>
    (nearest[reading.id] ?? []).flatMap(({ other, likeness }): Near[] => {
      if (other.id < reading.id && rankOf(other, reading) < NEAREST) return [];
      const [a, b] = other.id < reading.id ? [other, reading] : [reading, other];
      return [{ a, b, likeness, ranks: [rankOf(a, b), rankOf(b, a)], rivals: [rivalOf(a, b), rivalOf(b, a)] }];
    }),
  );
}
