import { isContent } from '../../claims/claims';
import type { Token } from '../../../text/tokens';
import { isLight, knows, type Opposition, type View } from './views';

const LONGEST_COMPARED = 40;

/** A clause's words in order, with each value reduced to its kind. */
function skeletonOf({ claim }: View): string[] {
  const words = [...claim.key, ...claim.body.filter(isContent)].slice(0, LONGEST_COMPARED);
  return words.map((token: Token) => token.value?.dimension ?? token.topic);
}

function ownWords({ reading, claim, other }: View): Token[] {
  const words = reading.claims.length > 2 ? [...claim.lead, ...claim.terms, ...claim.values] : reading.tokens;
  return words.filter((token) => isContent(token) && token.value?.dimension !== 'frequency' && !knows(other, token));
}

function longestInOrder(a: string[], b: string[]): number {
  let row = new Array<number>(b.length + 1).fill(0);
  for (const word of a) {
    const next = [0];
    b.forEach((other, at) =>
      next.push(word === other ? (row[at] ?? 0) + 1 : Math.max(row[at + 1] ?? 0, next[at] ?? 0)),
    );
    row = next;
  }
  return row[b.length] ?? 0;
}

/**
 * Cut from one pattern. Such clauses can be lined up word by word, and where that found no conflict, the few words
 * that differ are what tells two things apart.
 */
export function lookAlike(x: View, y: View, { a: ofX, b: ofY }: Opposition): boolean {
  const own = [...ownWords(x), ...ownWords(y)].filter((token) => !ofX.includes(token) && !ofY.includes(token));
  if (own.length > 0 && own.every(isLight)) return false;
  const [a, b] = [skeletonOf(x), skeletonOf(y)];
  const [shorter, longer] = [Math.min(a.length, b.length), Math.max(a.length, b.length)];
  const common = longestInOrder(a, b);
  return common >= (shorter === longer ? 2 : 3) && common >= shorter * 0.6 && common >= longer * 0.55;
}
