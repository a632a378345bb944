import { isContent } from './claims/claims';
import type { Reading } from './claims/readings';

export type Pair = [Reading, Reading];

/** A feature that more statements have than this tells none of them apart, and is not looked up. */
const LONGEST_POSTINGS = 40;
const FEATURES_PER_QUERY = 10;
const CANDIDATES_PER_STATEMENT = 5;
/** Two statements with more words than this between them must share two to be compared. */
const SHORT_PAIR = 8;

/** A word or a run of words, as a node of a trie. */
interface Feature {
  words: number;
  /** The ids of the long-term statements that have it. */
  postings: number[];
  next: Map<string, Feature> | null;
}

function child(parent: Feature, norm: string): Feature {
  parent.next ??= new Map();
  let feature = parent.next.get(norm);
  if (!feature) parent.next.set(norm, (feature = { words: parent.words + 1, postings: [], next: null }));
  return feature;
}

/** Words, neighbouring words, the opening, and the subject with the first words: runs stay rare where words do not. */
function featuresOf(reading: Reading, root: Feature): Feature[] {
  const subject = reading.context.labels.findLast(({ terms }) => terms.length > 0)?.terms.slice(0, 3) ?? [];
  const subjectWords = subject.map((term) => child(root, term));
  const features = [...subjectWords];
  let previous: Feature | undefined;
  let opening: Feature | undefined;
  let position = 0;
  for (const token of reading.tokens) {
    if (!isContent(token)) continue;
    const word = child(root, token.norm);
    features.push(word);
    if (token.kind === 'value') continue;
    if (previous) features.push(child(previous, token.norm));
    if (position < 2) for (const term of subjectWords) features.push(child(term, token.norm));
    if (position < 4) opening = child(opening ?? root, token.norm);
    previous = word;
    position++;
  }
  if (opening) features.push(opening);
  return features;
}

/** The features of every statement, with their postings filled in. Each scope has an index of its own. */
function buildIndex(readings: Reading[]): Feature[][] {
  const root: Feature = { words: -1, postings: [], next: null };
  return readings.map((reading) => {
    const features = featuresOf(reading, child(root, reading.context.file.scope ?? ''));
    for (const { postings } of reading.longTerm ? features : []) {
      if (postings.length <= LONGEST_POSTINGS && postings.at(-1) !== reading.id) postings.push(reading.id);
    }
    return features;
  });
}

function rarest(features: Feature[], { longTerm }: Reading): Feature[] {
  const usable = features.filter(
    ({ postings }) => postings.length > Number(longTerm) && postings.length <= LONGEST_POSTINGS,
  );
  return [...new Set(usable)].sort((a, b) => a.postings.length - b.postings.length).slice(0, FEATURES_PER_QUERY);
}

/**
 * Pairs worth comparing, from an inverted index of the long-term statements. Each statement looks up its rarest
 * features only, so the work grows in step with the corpus. Two journal lines are never a pair.
 */
export function candidatePairs(readings: Reading[]): Pair[] {
  const features = buildIndex(readings);
  const sizes = Uint16Array.from(readings, ({ norms }) => norms.size);
  const scores = new Float32Array(readings.length);
  const sharedWords = new Uint8Array(readings.length);
  // Among equals, the shorter statement is the closer.
  const rank = (id: number): number => (scores[id] ?? 0) - (sizes[id] ?? 0) / 100;
  const chosen: number[][] = [];
  const pairs: Pair[] = [];

  for (const reading of readings) {
    const met: number[] = [];
    for (const { postings, words } of rarest(features[reading.id] ?? [], reading)) {
      const rarity = Math.log(1 + LONGEST_POSTINGS / postings.length);
      for (const id of postings) {
        if (sharedWords[id] === 0) met.push(id);
        scores[id] = (scores[id] ?? 0) + rarity;
        sharedWords[id] = (sharedWords[id] ?? 0) + words;
      }
    }
    const best = met
      .filter(
        (id) =>
          id !== reading.id && ((sharedWords[id] ?? 0) >= 2 || (sizes[id] ?? 0) + reading.norms.size <= SHORT_PAIR),
      )
      .sort((a, b) => rank(b) - rank(a))
      .slice(0, CANDIDATES_PER_STATEMENT);
    chosen.push(best);
    for (const id of best) {
      const other = readings[id];
      if (other && !chosen[id]?.includes(reading.id)) pairs.push(id < reading.id ? [other, reading] : [reading, other]);
    }
    for (const id of met) scores[id] = sharedWords[id] = 0;
  }
  return pairs;
}
