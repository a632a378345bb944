import { isContent } from './claims/claims';
import type { Reading } from './claims/readings';
import { jobOf, topicOf } from './language/topics';

export type Pair = [Reading, Reading];

/** A feature that more statements have than this tells none of them apart, and is not looked up. */
const LONGEST_POSTINGS = 40;
const FEATURES_PER_QUERY = 14;
const CANDIDATES_PER_STATEMENT = 7;
const DETAILS_PER_SUMMARY = 30;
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

const ABSENT: Feature = { words: 0, postings: [], next: null };

function lookUp(parent: Feature, norm: string): Feature {
  return parent.next?.get(norm) ?? ABSENT;
}

/** Words, neighbouring words, the opening, and the subject with the first words: runs stay rare where words do not. */
function featuresOf(reading: Reading, scopes: Feature, step: typeof child): Feature[] {
  const root = step(scopes, reading.context.file.scope ?? '');
  const subject = reading.context.labels.findLast(({ terms }) => terms.length > 0)?.terms.slice(0, 3) ?? [];
  const subjectWords = subject.map((term) => step(root, topicOf(term)));
  const features = [...subjectWords];
  let previous: Feature | undefined;
  let opening: Feature | undefined;
  let position = 0;
  for (const token of reading.tokens) {
    if (!isContent(token)) continue;
    if (token.kind === 'value') continue;
    const word = step(root, token.topic);
    if (previous) features.push(step(previous, token.topic));
    if (position < 2) for (const term of subjectWords) features.push(step(term, token.topic));
    if (position < 4) opening = step(opening ?? root, token.topic);
    previous = word;
    position++;
  }
  if (opening) features.push(opening);
  for (const topic of reading.topics) features.push(step(root, topic));
  // A name is enough by itself.
  for (const { name, norm, topic } of reading.tokens) {
    if (name) features.push(step(step(root, topic), ''));
    const job = jobOf(norm);
    if (job !== undefined) features.push(step(step(root, ''), String(job)));
  }
  return features;
}

/** The features of the long-term statements, with their postings filled in. Each scope has an index of its own. */
function buildIndex(readings: Reading[], scopes: Feature): (Feature[] | null)[] {
  return readings.map((reading) => {
    if (!reading.longTerm) return null;
    const features = featuresOf(reading, scopes, child);
    for (const { postings } of features) {
      if (postings.length <= LONGEST_POSTINGS && postings.at(-1) !== reading.id) postings.push(reading.id);
    }
    return features;
  });
}

/** Adds an item to a short list that is in falling order of rank. Among equals, the earlier stays ahead. */
function keepBest<T>(best: T[], item: T, rank: (item: T) => number, most: number): void {
  const own = rank(item);
  let at = best.length;
  for (let above = best.at(-1); above !== undefined && rank(above) < own; above = at > 0 ? best[at - 1] : undefined) {
    if (at < most) best[at] = above;
    at--;
  }
  if (at < most) best[at] = item;
}

function rarityRank({ postings }: Feature): number {
  return -postings.length;
}

function rarest(features: Feature[], { longTerm }: Reading): Feature[] {
  const best: Feature[] = [];
  for (const feature of features) {
    const { length } = feature.postings;
    if (length > Number(longTerm) && length <= LONGEST_POSTINGS && !best.includes(feature))
      keepBest(best, feature, rarityRank, FEATURES_PER_QUERY);
  }
  return best;
}

/** A description or an index line, with the latest statements of the file that it sums up. */
function summaryPairs(readings: Reading[]): Pair[] {
  const bodies = new Map<string, Reading[]>();
  for (const reading of readings) {
    const { path } = reading.context.file;
    if (!bodies.has(path)) bodies.set(path, []);
    bodies.get(path)?.push(reading);
  }
  return readings.flatMap((summary) => {
    const path = summary.entry.statement.kind === 'description' ? summary.context.file.path : summary.linked[0];
    if (path === undefined) return [];
    const body = bodies.get(path)?.slice(-DETAILS_PER_SUMMARY) ?? [];
    return body
      .filter((detail) => detail !== summary && detail.context.file.scope === summary.context.file.scope)
      .map((detail): Pair => (detail.id < summary.id ? [detail, summary] : [summary, detail]));
  });
}

/**
 * Pairs worth comparing, from an inverted index of the long-term statements. Each statement looks up its rarest
 * features only, so the work grows in step with the corpus. Two journal lines are never a pair.
 */
export function candidatePairs(readings: Reading[]): Pair[] {
  const scopes: Feature = { words: -1, postings: [], next: null };
  const indexed = buildIndex(readings, scopes);
  const sizes = Uint16Array.from(readings, ({ norms }) => norms.size);
  const scores = new Float32Array(readings.length);
  const sharedWords = new Uint8Array(readings.length);
  // Among equals, the shorter statement is the closer.
  const rank = (id: number): number => (scores[id] ?? 0) - (sizes[id] ?? 0) / 100;
  const chosen: number[][] = [];
  const pairs: Pair[] = [];

  for (const reading of readings) {
    const met: number[] = [];
    for (const { postings, words } of rarest(indexed[reading.id] ?? featuresOf(reading, scopes, lookUp), reading)) {
      const rarity = Math.log(1 + LONGEST_POSTINGS / postings.length);
      for (const id of postings) {
        if (sharedWords[id] === 0) met.push(id);
        scores[id] = (scores[id] ?? 0) + rarity;
        sharedWords[id] = (sharedWords[id] ?? 0) + words;
      }
    }
    const longestShort = SHORT_PAIR - (reading.qualifiers.has('change') ? SHORT_PAIR / 2 : reading.norms.size);
    const best: number[] = [];
    for (const id of met) {
      if (id !== reading.id && ((sharedWords[id] ?? 0) >= 2 || (sizes[id] ?? 0) <= longestShort))
        keepBest(best, id, rank, CANDIDATES_PER_STATEMENT);
    }
    chosen.push(best);
    for (const id of best) {
      const other = readings[id];
      if (other && !chosen[id]?.includes(reading.id)) pairs.push(id < reading.id ? [other, reading] : [reading, other]);
    }
    for (const id of met) scores[id] = sharedWords[id] = 0;
  }
  const isNew = ([a, b]: Pair): boolean => !chosen[a.id]?.includes(b.id) && !chosen[b.id]?.includes(a.id);
  return [...pairs, ...summaryPairs(readings).filter(isNew)];
}
