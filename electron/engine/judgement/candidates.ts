import { isContent } from './claims/claims';
import type { Reading } from './claims/readings';

export type Pair = [Reading, Reading];

/** A feature that more statements have than this tells none of them apart, and is not looked up. */
const LONGEST_POSTINGS = 40;
const FEATURES_PER_QUERY = 10;
const CANDIDATES_PER_STATEMENT = 5;

interface Feature {
  postings: Reading[];
  /** Features that follow this word, by the next word. */
  next: Map<string, Feature> | null;
}

function child(parent: Feature, norm: string): Feature {
  parent.next ??= new Map();
  let feature = parent.next.get(norm);
  if (!feature) parent.next.set(norm, (feature = { postings: [], next: null }));
  return feature;
}

/** Words, neighbouring words, and the subject with the first words: pairs stay rare where single words do not. */
function featuresOf(reading: Reading, root: Feature): Feature[] {
  const features = new Set<Feature>();
  const subject = reading.context.labels.findLast((label) => label.terms.length > 0)?.terms.slice(0, 3) ?? [];
  let previous: Feature | null = null;
  let opening = child(root, '^');
  let position = 0;
  for (const token of reading.tokens) {
    if (!isContent(token)) continue;
    const word = child(root, token.norm);
    features.add(word);
    if (token.kind === 'value') continue;
    if (previous) features.add(child(previous, token.norm));
    if (position < 2) for (const term of subject) features.add(child(child(root, term), token.norm));
    if (position < 4) opening = child(opening, token.norm);
    previous = word;
    position++;
  }
  features.add(opening);
  for (const term of subject) features.add(child(root, term));
  return [...features];
}

/**
 * Pairs worth comparing, from an inverted index of the long-term statements. Each statement looks up its rarest
 * features only, so the work grows in step with the corpus. Two journal lines are never a pair.
 */
export function candidatePairs(readings: Reading[]): Pair[] {
  const root: Feature = { postings: [], next: null };
  const features = readings.map((reading) => featuresOf(reading, root));
  for (const reading of readings) {
    if (!reading.longTerm) continue;
    for (const { postings } of features[reading.id] ?? [])
      if (postings.length <= LONGEST_POSTINGS) postings.push(reading);
  }

  const pairs: Pair[] = [];
  const paired = new Set<number>();
  const scores = new Float32Array(readings.length);
  for (const reading of readings) {
    const own = reading.longTerm ? 1 : 0;
    const rarest = (features[reading.id] ?? [])
      .filter(({ postings }) => postings.length > own && postings.length <= LONGEST_POSTINGS)
      .sort((a, b) => a.postings.length - b.postings.length)
      .slice(0, FEATURES_PER_QUERY);
    const met: Reading[] = [];
    for (const { postings } of rarest) {
      const rarity = Math.log(1 + LONGEST_POSTINGS / postings.length);
      for (const other of postings) {
        if (other === reading || other.context.file.scope !== reading.context.file.scope) continue;
        if (scores[other.id] === 0) met.push(other);
        scores[other.id] = (scores[other.id] ?? 0) + rarity;
      }
    }
    for (const other of best(met, scores)) {
      const pair: Pair = other.id < reading.id ? [other, reading] : [reading, other];
      const key = pair[0].id * readings.length + pair[1].id;
      if (!paired.has(key)) pairs.push(pair);
      paired.add(key);
    }
    for (const other of met) scores[other.id] = 0;
  }
  return pairs;
}

/** The highest scoring few, without sorting them all. Among equals the shorter statement is the closer. */
function best(met: Reading[], scores: Float32Array): Reading[] {
  const rank = (reading: Reading): number => (scores[reading.id] ?? 0) - reading.norms.size / 100;
  const top: Reading[] = [];
  for (const reading of met) {
    const score = rank(reading);
    let place = top.length;
    while (place > 0 && score > rank(top[place - 1] ?? reading)) place--;
    if (place === CANDIDATES_PER_STATEMENT) continue;
    top.splice(place, 0, reading);
    if (top.length > CANDIDATES_PER_STATEMENT) top.pop();
  }
  return top;
}
