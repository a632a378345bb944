import type { Reading } from '../claims/readings';
import type { Token } from '../../text/tokens';
import { clausesOf } from './clauses';
import { setSameGate } from './gates';
import { align, isStructured, type Link } from './roles';
import { termsIn, termsOf, unmatched, weigh, type Term } from './terms';

/** The share of a statement that the other must hold. */
const NEARLY_ALL = 0.8;
const MOSTLY = 0.6;
const IN_PART = 1 / 3;
/** From this much shared weight, each may have a word of its own. */
const LONG_AGREEMENT = 5;
/** Beyond this much shared weight, words that change places are too many to follow. */
const LONGEST_REORDERED = 6;
/** In tokens: a difference up to this long, between equal surroundings, is one word put for another. */
const LONGEST_SUBSTITUTE = 3;

/** One of two statements, held against the other. */
interface Side {
  reading: Reading;
  /** What only it says. */
  own: Term[];
  /** The same, less any clause that goes on to something new, such as a reason. */
  woven: Term[];
}

function sideOf(reading: Reading, own: Term[]): Side {
  const woven = clausesOf(reading).flatMap(({ terms, isRemark }) => {
    const novel = terms.filter((term) => own.includes(term) && term.weight > 0);
    const goesOn = isRemark && !reading.entry.statement.table && weigh(novel) >= 2 && weigh(novel) > weigh(terms) / 2;
    return goesOn && novel.every(({ role }) => role === 'word' || weigh(novel) > 2) ? [] : novel;
  });
  return { reading, own, woven };
}

function shareHeld({ reading, own, woven }: Side): number {
  const held = weigh(termsOf(reading).own) - weigh(own);
  return held / (held + weigh(woven));
}

/** The same frame around another word is another fact: "allergic to nuts", "allergic to wasps". */
export function substitutes(a: Reading, b: Reading): boolean {
  const [x = [], y = []] = [a, b].map(({ tokens }) =>
    tokens.filter(({ kind }) => kind !== 'filler' && kind !== 'sign'),
  );
  const agreeing = (p: Token[], q: Token[]): number => {
    const at = p.findIndex((token, index) => token.norm !== q[index]?.norm);
    return at < 0 ? p.length : at;
  };
  const head = agreeing(x, y);
  const tail = agreeing(x.slice(head).reverse(), y.slice(head).reverse());
  const middles = [x, y].map((tokens) => tokens.slice(head, tokens.length - tail));
  if (middles.some(({ length }) => length === 0 || length > LONGEST_SUBSTITUTE)) return false;
  const [p = [], q = []] = middles.map(termsIn);
  const within = (terms: Term[], others: Term[]): boolean =>
    terms.every(({ keys }) => others.some((other) => other.keys.some((key) => keys.includes(key))));
  return !within(p, q) || !within(q, p);
}

/** Whether each has a word of its own between the same shared neighbours. */
function fillOneSlot(a: Side, b: Side, links: Link[]): boolean {
  const slots = ({ woven }: Side, side: keyof Link): string[] => {
    const inOrder = links.toSorted((x, y) => x[side].end - y[side].end);
    return woven.map(({ end }) =>
      [inOrder.findLast((link) => link[side].end < end), inOrder.find((link) => link[side].end > end)]
        .map((link) => link?.a.end)
        .join(),
    );
  };
  const taken = slots(a, 'a');
  return slots(b, 'b').some((slot) => taken.includes(slot));
}

/** A value or a name pins two statements to one fact, where "daily" does not. */
function isAnchor({ a, b }: Link): boolean {
  return (a.role !== 'word' || b.role !== 'word') && a.token.value?.dimension !== 'frequency';
}

/** A row, a key or a sub-item against a sentence, which needs more words for the same fact. */
function acrossFormats(terse: Side, prose: Side, links: Link[]): boolean {
  const anchors = links.filter(isAnchor);
  const values = anchors.filter(({ a }) => a.role === 'value');
  if (anchors.length === 0 || links.length < 2 || shareHeld(prose) < (terse.woven.length === 0 ? 0.4 : MOSTLY))
    return false;
  if (prose.woven.length === 0) return true;
  if (links.every(({ a }) => a.role === 'name') && prose.reading.context.terms.size === 0) return false;
  // The sentence's own words may be another value for a field that it does not repeat.
  const isUnanswered = terse.reading.claims.some(({ body }) => {
    const terms = termsOf(terse.reading).own.filter(({ token, weight }) => weight > 0 && body.includes(token));
    return weigh(terms.filter((term) => terse.own.includes(term))) > weigh(terms) / 2;
  });
  return shareHeld(terse) >= 0.5 && (!isUnanswered || values.length > 1);
}

/** A word right before a shared one says which of them is meant: "the small kiln". */
function narrows({ reading, woven }: Side): boolean {
  const { own } = termsOf(reading);
  return woven.some((term) => {
    const next = own[own.indexOf(term) + 1];
    return next !== undefined && !woven.includes(next) && next.role !== 'value' && next.token.start - term.end <= 1;
  });
}

/** Past the subject of a plain assertion, one more word is a detail. In a rule or a denial it would be a limit. */
function onlyDescribes({ reading, woven }: Side): boolean {
  const isRule = reading.tokens.some(({ kind }) => kind === 'negation' || kind === 'operator');
  const opening = termsOf(reading).own.slice(0, 2);
  return woven.length === 0 || (!isRule && !opening.some((term) => woven.includes(term)));
}

function opensAlone({ reading, woven }: Side): boolean {
  const [first] = termsOf(reading).own;
  return first !== undefined && woven.includes(first);
}

/** A word that both have, but one more often, may stand where the other has a word of its own. */
function repeatsAlone({ reading, own }: Side, links: Link[]): boolean {
  const linked = new Set(links.flatMap(({ a, b }) => [a, b]));
  const { own: terms } = termsOf(reading);
  return terms.some(
    (term) =>
      term.weight > 0 &&
      !linked.has(term) &&
      !own.includes(term) &&
      terms.some((twin) => linked.has(twin) && twin.keys.some((key) => term.keys.includes(key))),
  );
}

function inProse(a: Side, b: Side, links: Link[]): boolean {
  const shared = weigh(links.map((link) => link.a));
  const moves = links.filter((link, index) => link.b.end < (links[index - 1]?.b.end ?? 0)).length;
  const isPast = ({ reading }: Side): boolean => (reading.claims[0]?.tense ?? 'present') !== 'present';
  const woven = [...a.woven, ...b.woven];
  if (shared < 2 || isPast(a) !== isPast(b) || (moves > 0 && shared > LONGEST_REORDERED && !movesWhole(a, links)))
    return false;
  if (moves === 0 && a.own.length + b.own.length === 0) return !repeatsAlone(a, links) && !repeatsAlone(b, links);
  if (woven.length === 0) return a.own.length + b.own.length === 0 || shared >= 3;
  if (woven.some(({ role }) => role !== 'word') || moves > 1) return false;
  if ((repeatsAlone(a, links) && b.woven.length > 0) || (repeatsAlone(b, links) && a.woven.length > 0)) return false;
  const least = Math.min(shareHeld(a), shareHeld(b));
  if (a.woven.length > 0 && b.woven.length > 0)
    return shared >= LONG_AGREEMENT && least >= NEARLY_ALL && !opensAlone(a) && !opensAlone(b);
  if (shared >= LONG_AGREEMENT && onlyDescribes(a) && onlyDescribes(b)) return least >= MOSTLY;
  return shared >= 3 && least >= NEARLY_ALL && !narrows(a) && !narrows(b);
}

/** Whether the order differs by one block of words, which starts a clause or a phrase. */
function movesWhole({ reading }: Side, links: Link[]): boolean {
  const turns = links.filter((link, index) => link.b.end < (links[index - 1]?.b.end ?? 0));
  const before = reading.tokens.findLast(({ end, kind }) => end <= (turns[0]?.a.token.start ?? 0) && kind !== 'filler');
  return turns.length === 1 && (before?.kind === 'sign' || before?.kind === 'relation');
}

/** Whether one statement is the other with a word that says which one is meant. */
export function onlyNarrows(fuller: Reading, other: Reading): boolean {
  return unmatched(other, fuller).length === 0 && narrows(sideOf(fuller, unmatched(fuller, other)));
}

/** Signs that two statements are about neighbouring facts. */
export function signsOfContrast(first: Reading, second: Reading): Record<string, boolean> {
  const [a, b] = [sideOf(first, unmatched(first, second)), sideOf(second, unmatched(second, first))];
  const links = align(first, second).filter((link) => link.a.weight > 0);
  return {
    oneSlot: fillOneSlot(a, b, links),
    bothNarrow: narrows(a) && narrows(b),
    bothOpenAlone: opensAlone(a) && opensAlone(b),
    openAlike: links[0]?.a === termsOf(first).own[0] && links[0]?.b === termsOf(second).own[0],
    reordered: links.some((link, index) => link.b.end < (links[index - 1]?.b.end ?? 0)),
  };
}

/** Whether two statements that do not differ in substance say the same in other words, order or format. */
export function paraphrases(first: Reading, second: Reading): boolean {
  const [ownA, ownB] = [unmatched(first, second), unmatched(second, first)];
  const shares = [1 - weigh(ownA) / weigh(termsOf(first).own), 1 - weigh(ownB) / weigh(termsOf(second).own)];
  if (!(Math.max(...shares) >= MOSTLY && Math.min(...shares) >= IN_PART)) return false;
  const [a, b] = [sideOf(first, ownA), sideOf(second, ownB)];
  const links = align(first, second).filter((link) => link.a.weight > 0);
  if (setSameGate(first, second)) return links.length >= 3 && Math.min(...shares) >= MOSTLY;
  if (substitutes(first, second) || fillOneSlot(a, b, links)) return false;
  if (first.entry.statement.table && second.entry.statement.table) return ownA.length + ownB.length === 0;
  const terseness = ({ reading }: Side): number =>
    isStructured(reading) ? 2 : Math.sign(reading.entry.statement.parents.length);
  const [terse, prose] = terseness(a) > terseness(b) ? [a, b] : [b, a];
  const differInFormat = first.context !== second.context && terseness(a) !== terseness(b);
  return (differInFormat && acrossFormats(terse, prose, links)) || inProse(a, b, links);
}
