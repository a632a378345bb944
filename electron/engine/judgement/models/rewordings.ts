import { memoized, unique } from '../../collections';
import type { Statement } from '../../documents/types';
import { OPPOSITES } from '../../text/lexicon';
import { createNeighbourIndex } from '../../text/neighbours';
import { isContent, isPastForm, tokenize } from '../../text/tokens';
import type { Token } from '../../text/types';
import { groupOf } from '../duplicates/find';
import { haveOneSubject, isMergeable, keepsMarks } from '../duplicates/guards';
import type { ParsedEntry } from '../parsed-entries';
import type { DuplicateGroup } from '../types';
import { LONGEST_SENTENCE } from './sentences';

/** The cosine from which two sentences that pass every veto are taken for one. */
const SAME_MEANING = 0.9;
/** So many letters stand for a word and those derived from it. */
const ROOT = 4;
const NEIGHBOURS = 3;

const tokensOf = memoized(({ text }: Statement) => tokenize(text));

/** What embeddings miss: figures, names, negations, states, conditions, modals and which of two opposites is meant. */
function particularsOf(tokens: Token[]): string {
  const particular = (token: Token): string | [] => {
    const { kind, name, norm, cue, text } = token;
    if (name) return text.toLowerCase();
    if (kind === 'copula' && isPastForm(token)) return 'past';
    const isParticular = kind === 'value' || kind === 'negation' || kind === 'operator' || OPPOSITES.has(norm);
    return (
      cue.state ?? cue.qualifier ?? (isParticular || /^(?:befor|after|without|from|by|than)/.test(norm) ? norm : [])
    );
  };
  return tokens.flatMap(particular).join(' ');
}

/** Shared words must keep their order, or who does what may have changed. */
function keepOrder(words: string[], others: string[]): boolean {
  const [a = [], b = []] = [words, others].map((each) => unique(each.map((word) => word.slice(0, ROOT))));
  return a.filter((root) => b.includes(root)).join() === b.filter((root) => a.includes(root)).join();
}

/** Whether `fuller` has every word of `other` that could be a detail, or else says it all in other words. */
function mayStandFor(fuller: ParsedEntry, other: ParsedEntry): boolean {
  const [x, y] = [tokensOf(fuller.statement), tokensOf(other.statement)];
  if (!fuller.essence.isKnown || !other.essence.isKnown || particularsOf(x) !== particularsOf(y)) return false;
  const [a = [], b = []] = [x, y].map((tokens) => unique(tokens.filter(isContent).map(({ norm }) => norm)));
  const [onlyA, onlyB] = [a.filter((word) => !b.includes(word)), b.filter((word) => !a.includes(word))];
  // One word put for another, or one more, is another fact: "a blue glaze", "a green glaze", "the small kiln".
  const isNearMiss = onlyA.length + onlyB.length > 0 && Math.min(onlyA.length, onlyB.length) < 2;
  return !isNearMiss && keepOrder(a, b) && keepsMarks(fuller, other) && haveOneSubject(fuller, other);
}

/** Pairs that say the same in other words, among the statements that the rules found no copy of. */
export function findRewordings(
  entries: ParsedEntry[],
  taken: DuplicateGroup[],
  vectorOf: (statement: Statement) => Float32Array,
): DuplicateGroup[] {
  const merged = new Set(taken.flatMap(({ entries }) => entries.map(({ statement }) => statement)));
  const isProse = ({ table, text }: Statement): boolean =>
    !table && text.length <= LONGEST_SENTENCE && !/\p{sc=Han}/u.test(text);
  const open = entries.filter((each) => !merged.has(each.statement) && isProse(each.statement) && isMergeable(each));
  const nearest = createNeighbourIndex(open.map(({ statement }) => vectorOf(statement)));
  return open.flatMap((entry) => {
    for (const { index, cosine } of nearest(vectorOf(entry.statement), NEIGHBOURS)) {
      const other = open[index];
      if (!other || other === entry || cosine < SAME_MEANING) continue;
      if (merged.has(entry.statement) || merged.has(other.statement)) continue;
      const [fullest, spare] =
        other.statement.text.length > entry.statement.text.length ? [other, entry] : [entry, other];
      if (!mayStandFor(fullest, spare)) continue;
      merged.add(entry.statement).add(other.statement);
      return groupOf([entry, other], Number(fullest === other));
    }
    return [];
  });
}
