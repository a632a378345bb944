import type { Pair } from '../candidates';
import type { Reading } from '../claims/readings';
import type { Inference } from './inference';
import { cosine, createNeighbourIndex } from '../../text/neighbours';
import { createSentenceWriter, type Sentence } from './sentences';

/** A statement with its place in the space of meanings. */
export interface Meaning extends Sentence {
  reading: Reading;
  /** Of `bare`. */
  vector: Float32Array;
  /** Of `full`. */
  situated: Float32Array;
}

/** Two statements that may be about the same thing. */
export interface Match {
  a: Meaning;
  b: Meaning;
  /** The cosine of their meanings, with or without their subjects. */
  likeness: number;
  /** The built-in level pairs them too. */
  byWords: boolean;
}

const NEIGHBOURS = 5;
const RARE = 4;

export function pairOf({ a, b }: Match): Pair {
  return [a.reading, b.reading];
}

/** Each distinct text is embedded once. */
export async function embedAll(
  texts: string[],
  inference: Inference,
  signal?: AbortSignal,
): Promise<(text: string) => Float32Array> {
  const distinct = [...new Set(texts)];
  const vectors = await inference.embed(distinct, signal);
  const byText = new Map(distinct.map((text, at) => [text, vectors[at]]));
  return (text) => {
    const vector = byText.get(text);
    if (!vector) throw new Error('The embedding model left a text without a vector.');
    return vector;
  };
}

export async function meaningsOf(
  readings: Reading[],
  inference: Inference,
  signal?: AbortSignal,
): Promise<Map<Reading, Meaning>> {
  const write = createSentenceWriter();
  const written = readings.map((reading) => ({ reading, ...write(reading) }));
  const vectorOf = await embedAll(
    written.flatMap(({ bare, full }) => [bare, full]),
    inference,
    signal,
  );
  return new Map(
    written.map((each) => [each.reading, { ...each, vector: vectorOf(each.bare), situated: vectorOf(each.full) }]),
  );
}

function viewsOf({ vector, situated }: Meaning): Float32Array[] {
  return vector === situated ? [vector] : [vector, situated];
}

function likenessOf(a: Meaning, b: Meaning): number {
  return Math.max(...viewsOf(a).flatMap((x) => viewsOf(b).map((y) => cosine(x, y))));
}

/** An embedding makes little of a name that it has never seen, so one rare word in common is reason enough to look. */
function sharingRareWords(meanings: Meaning[]): [Meaning, Meaning][] {
  const postings = new Map<string, Meaning[]>();
  for (const meaning of meanings)
    for (const norm of meaning.reading.norms) {
      const holders = postings.get(norm) ?? [];
      postings.set(norm, holders);
      if (holders.length <= RARE) holders.push(meaning);
    }
  return [...postings.values()]
    .filter((holders) => holders.length <= RARE)
    .flatMap((holders) => holders.flatMap((a, at) => holders.slice(at + 1).map((b): [Meaning, Meaning] => [a, b])))
    .filter(([a, b]) => a.reading.longTerm || b.reading.longTerm);
}

/** The pairs that share words, and each statement with the long-term ones nearest to it in meaning. Closest first. */
export function matchesOf(meanings: Map<Reading, Meaning>, candidates: Pair[]): Match[] {
  const matches = new Map<number, Match>();
  const add = (x: Meaning | undefined, y: Meaning | undefined, byWords = false): void => {
    if (!x || !y || x === y) return;
    const [a, b] = x.reading.id < y.reading.id ? [x, y] : [y, x];
    const key = a.reading.id * 2 ** 26 + b.reading.id;
    if (!matches.has(key)) matches.set(key, { a, b, likeness: likenessOf(a, b), byWords });
  };
  for (const [a, b] of candidates) add(meanings.get(a), meanings.get(b), true);
  const scopes = new Map<string | undefined, Meaning[]>();
  for (const meaning of meanings.values()) {
    const { scope } = meaning.reading.context.file;
    const members = scopes.get(scope) ?? [];
    scopes.set(scope, members);
    members.push(meaning);
  }
  for (const members of scopes.values()) {
    const stored = members.filter(({ reading }) => reading.longTerm);
    const nearest = createNeighbourIndex(stored.map(({ vector }) => vector));
    for (const meaning of members)
      for (const view of viewsOf(meaning))
        for (const { index } of nearest(view, NEIGHBOURS + Number(meaning.reading.longTerm)))
          add(meaning, stored[index]);
    for (const [a, b] of sharingRareWords(members)) add(a, b);
  }
  return [...matches.values()].sort((x, y) => y.likeness - x.likeness);
}
