import type { Reading } from '../claims/readings';
import { termsOf, type Term } from './terms';

/** Prepositions that give a party its role. */
const DIRECTED = new Set(['from', 'to', 'by', 'for', '从', '到', '给', '由', '被']);

const COORDINATION = /^(?:and|or|和|或|、)$/;

/** One term, where it stands in each of two statements. */
export interface Link {
  a: Term;
  b: Term;
}

/** Pairs the terms that two statements share, in the first one's order. Repeated terms pair up in turn. */
export function align(a: Reading, b: Reading): Link[] {
  const free = termsOf(b).own.filter(({ role }) => role !== 'former');
  return termsOf(a).own.flatMap((term) => {
    const exact = free.findIndex(({ keys }) => keys[0] === term.keys[0]);
    const at = exact >= 0 ? exact : free.findIndex(({ keys }) => keys.some((key) => term.keys.includes(key)));
    const [partner] = at >= 0 && term.role !== 'former' ? free.splice(at, 1) : [];
    return partner ? [{ a: term, b: partner }] : [];
  });
}

/** A row or a key with its value: its parts are labelled, so their order says nothing. */
export function isStructured({ entry, claims }: Reading): boolean {
  return Boolean(entry.statement.table) || claims[0]?.answersKey === true;
}

function wordsBetween({ tokens }: Reading, x: Term, y: Term): string[] {
  const [from, to] = [Math.min(x.end, y.end), Math.max(x.token.start, y.token.start)];
  return tokens
    .filter(({ start, end, kind }) => start >= from && end <= to && kind !== 'filler')
    .map(({ norm }) => norm);
}

function wordBefore({ tokens }: Reading, term: Term): string {
  return tokens.findLast(({ end, kind }) => end <= term.token.start && kind !== 'filler')?.norm ?? '';
}

/** Two words of any kind, each between the neighbours that the other had: "the new name", "the current name". */
function tradePlaces(a: Reading, b: Reading): boolean {
  const [x = [], y = []] = [a, b].map(({ tokens }) =>
    tokens.flatMap(({ kind, norm }) => (kind === 'sign' || /^(?:an?|the)$/.test(norm) ? [] : norm)),
  );
  const once = (words: string[], word: string): boolean => words.indexOf(word) === words.lastIndexOf(word);
  const places = x.flatMap((word, inA) =>
    y.includes(word) && once(x, word) && once(y, word) ? { inA, inB: y.indexOf(word) } : [],
  );
  return places.some((p) =>
    places.some(
      (q) =>
        p.inA + 1 < q.inA &&
        p.inB > q.inB + 1 &&
        !(q.inA - p.inA === 2 && COORDINATION.test(x[p.inA + 1] ?? '')) &&
        [-1, 1].some((side) => x[p.inA + side] === y[q.inB + side] && x[q.inA + side] === y[p.inB + side]),
    ),
  );
}

/** Whether two shared terms have changed places in a way that changes who does what. */
export function exchangeRoles(a: Reading, b: Reading): boolean {
  const links = align(a, b).filter((link) => link.a.weight > 0);
  const crosses = (x: Link, y: Link): boolean => x.a.token.start < y.a.token.start && x.b.token.start > y.b.token.start;
  const mixesFormats = isStructured(a) !== isStructured(b);
  const exchanged = (x: Link, y: Link): boolean => {
    const [inA, inB] = [wordsBetween(a, x.a, y.a).join(), wordsBetween(b, x.b, y.b).join()];
    if (COORDINATION.test(inA) && inA === inB) return false;
    if (x.a.token.value && x.a.token.value.dimension === y.a.token.value?.dimension) return true;
    if (mixesFormats) return false;
    if (x.a.role === 'name' && y.a.role === 'name' && inA !== '' && inB !== '') return true;
    const sameSlots = wordBefore(a, x.a) === wordBefore(b, y.b) && wordBefore(a, y.a) === wordBefore(b, x.b);
    return (inA !== '' && inA === inB) || sameSlots;
  };
  const turned = ({ a: x, b: y }: Link): boolean => {
    const [inA, inB] = [wordBefore(a, x), wordBefore(b, y)];
    return inA !== inB && DIRECTED.has(inA) && DIRECTED.has(inB);
  };
  // Two things on either side of a third have changed sides, as subject and object do around their verb.
  const pivots = (middle: Link): boolean =>
    links.some((x) => crosses(x, middle)) && links.some((y) => crosses(middle, y));
  const isListed = (link: Link): boolean => [wordBefore(a, link.a), wordBefore(b, link.b)].includes('and');
  const sameWords = Math.max(...[a, b].map((reading) => termsOf(reading).own.length)) - links.length <= 1;
  return (
    links.some(turned) ||
    (!mixesFormats && tradePlaces(a, b)) ||
    links.some((x) => links.some((y) => crosses(x, y) && exchanged(x, y))) ||
    (!mixesFormats && sameWords && links.some((link) => pivots(link) && !isListed(link)))
  );
}
