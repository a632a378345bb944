export interface Neighbour {
  /** Its place among the indexed vectors. */
  index: number;
  cosine: number;
}

/** The indexed vectors nearest to a query, best first. It may miss some, and always answers the same. */
export type NeighbourIndex = (query: Float32Array, count: number) => Neighbour[];

type Tree = { members: number[] } | { left: number; right: number; middle: number; below: Tree; above: Tree };

const TREES = 10;
const LEAF_SIZE = 64;
/** Up to here, one leaf holds everything. */
const SMALL_INDEX = TREES * LEAF_SIZE;
/** How many are measured exactly for each one wanted. */
const SHORTLIST = 3;

const LINKS = 8;
const STEPS = 3;

/** Of two vectors of length 1. */
export function cosine(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

function meanOf(vectors: Float32Array[]): Float32Array {
  const mean = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors)
    for (let at = 0; at < mean.length; at++) mean[at] = (mean[at] ?? 0) + (vector[at] ?? 0) / vectors.length;
  return mean;
}

function bitsIn(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** One bit for each dimension, set where a vector is above the mean. Differing bits estimate the angle cheaply. */
class Sketches {
  private readonly mean: Float32Array;
  private readonly words: number;
  private readonly bits: Int32Array;

  /** There is one slot more than vectors, for a query. */
  constructor(vectors: Float32Array[]) {
    this.mean = meanOf(vectors);
    this.words = Math.ceil(this.mean.length / 32);
    this.bits = new Int32Array((vectors.length + 1) * this.words);
    vectors.forEach((vector, slot) => this.set(slot, vector));
  }

  set(slot: number, vector: Float32Array): void {
    const { mean, words, bits } = this;
    for (let word = 0; word < words; word++) {
      let value = 0;
      const end = Math.min(mean.length, (word + 1) * 32);
      for (let at = word * 32; at < end; at++) value = (value << 1) | Number((vector[at] ?? 0) > (mean[at] ?? 0));
      bits[slot * words + word] = value;
    }
  }

  distance(a: number, b: number): number {
    const { words, bits } = this;
    let sum = 0;
    for (let word = 0; word < words; word++)
      sum += bitsIn((bits[a * words + word] ?? 0) ^ (bits[b * words + word] ?? 0));
    return sum;
  }
}

/** Halves the members by which of two of them they are nearer to. Halves stay even, however many vectors are equal. */
function grow(members: number[], sketches: Sketches, pick: (below: number) => number): Tree {
  if (members.length <= LEAF_SIZE) return { members };
  const [left = 0, right = 0] = [members[pick(members.length)], members[pick(members.length)]];
  const leans = Int16Array.from(members, (id) => sketches.distance(id, left) - sketches.distance(id, right));
  const middle = leans.toSorted()[members.length >> 1] ?? 0;
  const [below, above, level]: [number[], number[], number[]] = [[], [], []];
  leans.forEach((lean, at) => (lean < middle ? below : lean > middle ? above : level).push(members[at] ?? 0));
  const room = Math.floor(members.length * 0.75) - below.length;
  return {
    left,
    right,
    middle,
    below: grow(below.concat(level.slice(0, room)), sketches, pick),
    above: grow(above.concat(level.slice(room)), sketches, pick),
  };
}

function forestOf(size: number, sketches: Sketches): Tree[] {
  const members = Array.from({ length: size }, (_, id) => id);
  if (size <= SMALL_INDEX) return [{ members }];
  let state = 1;
  const pick = (below: number): number => (state = (state * 48271) % 0x7fffffff) % below;
  return Array.from({ length: TREES }, () => grow(members, sketches, pick));
}

/** Puts a key in its place in a sorted list, whose last drops out. */
function insert(sorted: Float64Array, key: number): void {
  let at = sorted.length;
  for (; at > 0 && (sorted[at - 1] ?? 0) > key; at--) if (at < sorted.length) sorted[at] = sorted[at - 1] ?? 0;
  if (at < sorted.length) sorted[at] = key;
}

/**
 * An index of vectors of length 1, built in n log n and asked in log n. A forest of random splits finds some that are
 * near, and a few steps along the links between neighbours find nearer ones.
 */
export function createNeighbourIndex(vectors: Float32Array[]): NeighbourIndex {
  const sketches = new Sketches(vectors);
  const size = vectors.length;
  const forest = forestOf(size, sketches);
  const links: number[][] = [];
  const lastMet = new Int32Array(size);
  let asked = 0;

  const search = (slot: number, count: number): number[] => {
    // Distance and id in one number, nearest first.
    const best = new Float64Array(count).fill(Infinity);
    const ids = (): number[] => [...best].filter(Number.isFinite).map((key) => key % size);
    const meet = (members: number[] = []): void => {
      for (const id of members) {
        if (lastMet[id] !== asked && id !== slot) insert(best, sketches.distance(slot, id) * size + id);
        lastMet[id] = asked;
      }
    };
    asked++;
    for (let tree of forest) {
      while (!('members' in tree)) {
        const lean = sketches.distance(slot, tree.left) - sketches.distance(slot, tree.right);
        tree = lean <= tree.middle ? tree.below : tree.above;
      }
      meet(tree.members);
    }
    for (let step = 0; step < STEPS && links.length > 0; step++) for (const id of ids()) meet(links[id]);
    return ids();
  };
  if (size > SMALL_INDEX) for (let id = 0; id < size; id++) links.push(search(id, LINKS));

  return (query, count) => {
    sketches.set(size, query);
    return search(size, count * SHORTLIST)
      .map((index) => ({ index, cosine: cosine(query, vectors[index] ?? query) }))
      .sort((a, b) => b.cosine - a.cosine || a.index - b.index)
      .slice(0, count);
  };
}
