import type { Reading } from './readings';

/** Shared by the readings of one statement, scan after scan, while its file and the names in it stay the same. */
export interface Memo {
  serial: number;
  /** What has been worked out from the statement, by slot. */
  results: unknown[];
  /** The searches with another statement that found nothing. */
  fruitless: number[];
}

const SEARCHES = ['clash', 'rewording'] as const;
/** Which of the two comes first, and whether each counts as long-term. */
const STANDINGS = 8;
const MOST_FRUITLESS = 256;

let serials = 0;
let slots = 0;

export function createMemo(): Memo {
  return { serial: serials++, results: [], fruitless: [] };
}

/** Computes once what follows from a statement and its file. It must not depend on, or hold, a reading or an entry. */
export function perStatement<V>(compute: (reading: Reading) => V): (reading: Reading) => V {
  const slot = slots++;
  return (reading) => (reading.memo.results[slot] ??= compute(reading)) as V;
}

/** Runs a search on two statements, unless it has found nothing before for reasons that lie in their own files. */
export function unlessFruitless<V>(
  kind: (typeof SEARCHES)[number],
  a: Reading,
  b: Reading,
  search: (a: Reading, b: Reading) => V | null,
): V | null {
  // Where a link leads depends on the other files.
  if (a.linked.length > 0 || b.linked.length > 0) return search(a, b);
  const standing = Number(a.id < b.id) + Number(a.longTerm) * 2 + Number(b.longTerm) * 4;
  const key = (b.memo.serial * SEARCHES.length + SEARCHES.indexOf(kind)) * STANDINGS + standing;
  const { fruitless } = a.memo;
  if (fruitless.includes(key)) return null;
  const { consulted } = a.census;
  const found = search(a, b);
  if (found === null && a.census.consulted === consulted) {
    if (fruitless.length >= MOST_FRUITLESS) fruitless.length = 0;
    fruitless.push(key);
  }
  return found;
}
