/** A file that has to be cut is brought to this share of its limit, so that it is not full again next week. */
const FILL = 0.8;

/** The size that a cut aims for, and that additions never pass. */
export function targetOf(limit: number): number {
  return Math.floor(limit * FILL);
}

export const TARGET_IN_WORDS = `${FILL * 100}% of the limit`;

/** The least amount from 1 to `most` that is enough; undefined when even `most` is not. */
function leastEnough(most: number, isEnough: (amount: number) => boolean): number | undefined {
  if (!isEnough(most)) return undefined;
  let [tooFew, enough] = [0, most];
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (isEnough(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

/**
 * How many of some ranked passages must move for a file to reach `target`. Where all of them are too few for that, all
 * move, as long as that makes it fit `limit`. Otherwise undefined.
 */
export function amountToMove(
  most: number,
  sizeAfter: (amount: number) => number,
  target: number,
  limit: number,
): number | undefined {
  if (most === 0) return undefined;
  return leastEnough(most, (amount) => sizeAfter(amount) <= target) ?? (sizeAfter(most) <= limit ? most : undefined);
}
