import type { Reading } from '../claims/readings';
import { clausesOf } from './combine';
import { align, isStructured, type Link } from './roles';
import { termsOf, unmatched, weigh, type Term } from './terms';

/** The share of a statement that the other must hold, when both have words of their own. */
const MOSTLY = 0.7;
/** The same, when a shared value or name pins the two to one fact. */
const MOSTLY_IF_ANCHORED = 0.6;
/** From this much shared weight, one more word describes what is meant and no longer picks out another thing. */
const LONG_AGREEMENT = 5;

/** The shared terms on either side of a term. */
function slotOf(term: Term, links: Link[], side: keyof Link): string {
  const inOrder = links.toSorted((x, y) => x[side].token.start - y[side].token.start);
  const before = inOrder.findLast((link) => link[side].token.start < term.token.start);
  const after = inOrder.find((link) => link[side].token.start > term.token.start);
  return `${before?.a.token.start} ${after?.a.token.start}`;
}

/** Its own words, less those in a clause that goes on to something new, such as a reason. */
function inSharedClauses(reading: Reading, own: Term[]): Term[] {
  return clausesOf(reading).flatMap(({ terms }, index) => {
    const novel = terms.filter((term) => own.includes(term));
    const goesOn = index > 0 && !reading.entry.statement.table && weigh(novel) > 2 && weigh(novel) > weigh(terms) / 2;
    return goesOn ? [] : novel.filter(({ weight }) => weight > 0);
  });
}

function isPast({ claims }: Reading): boolean {
  return (claims[0]?.tense ?? 'present') !== 'present';
}

/** Whether two statements that do not differ in substance say the same in other words, order or format. */
export function paraphrases(a: Reading, b: Reading): boolean {
  const [ownA, ownB] = [unmatched(a, b), unmatched(b, a)];
  const share = (reading: Reading, own: Term[]): number => 1 - weigh(own) / weigh(termsOf(reading).own);
  const [shareA, shareB] = [share(a, ownA), share(b, ownB)];
  if (!(Math.max(shareA, shareB) >= MOSTLY_IF_ANCHORED && Math.min(shareA, shareB) >= 1 / 3)) return false;
  if (a.entry.statement.table && b.entry.statement.table && ownA.length + ownB.length > 0) return false;

  const links = align(a, b).filter((link) => link.a.weight > 0);
  const shared = weigh(links.map((link) => link.a));
  const anchors = links.filter((link) => link.a.role !== 'word' || link.b.role !== 'word');
  const [x, y] = [inSharedClauses(a, ownA), inSharedClauses(b, ownB)];
  // The same frame around another word is another fact: "allergic to nuts", "allergic to wasps".
  if (x.some((term) => y.some((other) => slotOf(term, links, 'a') === slotOf(other, links, 'b')))) return false;

  const leans = ({ entry }: Reading): boolean => entry.statement.parents.length > 0;
  if (a.context !== b.context && (isStructured(a) !== isStructured(b) || leans(a) !== leans(b))) {
    const answered = [a, b].every((reading) => !isStructured(reading) || isAnswered(reading, reading === a ? ownA : ownB));
    if (anchors.length > 0 && answered && share(a, x) >= 0.4 && share(b, y) >= 0.4)
      return shared >= 2 || (shared >= 1 && Math.max(shareA, shareB) === 1 && termsOf(a).own.length > 1 && termsOf(b).own.length > 1);
  }
  if (isPast(a) !== isPast(b) || shared < 2) return false;
  const moved = links.filter((link, index) => link.b.token.start < (links[index - 1]?.b.token.start ?? 0)).length;
  if (x.length + y.length === 0) return (ownA.length + ownB.length === 0 || shared >= 3) && (moved <= 1 || shared <= 6);
  if ([...x, ...y].some(({ role }) => role !== 'word')) return false;
  const opens = (reading: Reading, own: Term[]): boolean => termsOf(reading).own.slice(0, 1).some((term) => own.includes(term));
  if (opens(a, x) || opens(b, y) || moved > 1) return false;
  return shared >= LONG_AGREEMENT && Math.min(share(a, x), share(b, y)) >= MOSTLY;
}

/** A key's value is what it says, so a statement that lacks all of it only speaks of the same thing. */
function isAnswered(reading: Reading, own: Term[]): boolean {
  const values = termsOf(reading).own.filter(({ token }) => reading.claims.some(({ body }) => body.includes(token)));
  return weigh(values.filter((term) => own.includes(term))) <= weigh(values) / 2;
}
