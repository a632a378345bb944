import type { Reading } from '../claims/readings';
import type { Token } from '../../text/tokens';
import { areOpposites } from '../../text/lexicon';
import { setSameGate } from './gates';
import { keepsPrepositions, marksOf, optionsOf } from './restates';
import { exchangeRoles } from './roles';
import { isIn, termsOf, unmatched, weigh, type Term } from './terms';

/** Operators of one kind: two statements that each have one must have the same. */
const RIVAL_OPERATORS = [
  ['must', 'should', 'can', '必须', '应该', '可以'],
  ['he', 'she', 'they', 'i', 'you', '他', '她', '他们', '我', '你'],
  ['all', 'some'],
  ['at least', 'at most', '至少', '最多'],
  ['and', 'or', '和', '或'],
];
/** Change what is said even when the other statement is silent. */
const LIMITING = /^(?:at least|至少|最多|[<>≤≥≠±?？]|[<>!]=)$/;
/** The same, unless the other has words of its own that may say as much. */
const HEDGING = /^(?:only|can|or|或|可以|只)$/;
const LIMITING_QUALIFIERS = ['conditional', 'unreal', 'past', 'episode'];

type Differences = Record<string, boolean>;

function normsOf({ tokens }: Reading, test: (token: Token) => boolean): string {
  return [...new Set(tokens.filter(test).map(({ norm }) => norm))].sort().join();
}

function differencesInGrammar(a: Reading, b: Reading): Differences {
  const differ = (read: (reading: Reading) => unknown): boolean => read(a) !== read(b);
  const clash = (rivals: string[]): boolean => {
    const [x, y] = [a, b].map((reading) => normsOf(reading, ({ norm, name }) => !name && rivals.includes(norm)));
    return Boolean(x && y) && x !== y;
  };
  const limits = ({ tokens }: Reading): string =>
    LIMITING_QUALIFIERS.filter((qualifier) => tokens.some(({ cue }) => cue.qualifier === qualifier)).join();
  const hedges = (x: Reading, y: Reading): boolean =>
    x.tokens.some(({ norm }) => HEDGING.test(norm) && !y.tokens.some((token) => token.norm === norm)) &&
    weigh(unmatched(y, x)) < 2;
  const isNegated = ({ tokens }: Reading): boolean => tokens.some(({ kind }) => kind === 'negation');
  const isSameGate = setSameGate(a, b);
  return {
    negation: differ(isNegated) && !isSameGate,
    qualifier: differ(limits) && !isSameGate,
    denial: denyOtherThings(a, b) && !isSameGate,
    hedge: hedges(a, b) || hedges(b, a),
    bound: differ((reading) => normsOf(reading, ({ norm }) => LIMITING.test(norm))),
    state: differ(({ claims }) => claims.find(({ state }) => state)?.state?.is),
    operator: RIVAL_OPERATORS.some(clash),
    preposition: !keepsPrepositions(a, b),
    roles: exchangeRoles(a, b) && !isSameGate,
  };
}

/** Both are negated, but one denies what the other asserts: "Use A, not B" and "Use B, not A". */
function denyOtherThings(a: Reading, b: Reading): boolean {
  const polarity = (reading: Reading, term: Term): boolean[] => {
    const same = termsOf(reading).own.filter(({ keys }) => keys.some((key) => term.keys.includes(key)));
    return reading.claims
      .filter(({ body }) => same.some(({ token }) => body.includes(token)))
      .map(({ negation }) => negation !== null);
  };
  if (!a.claims.some(({ negation }) => negation) || (a.claims.length === 1) !== (b.claims.length === 1)) return false;
  return termsOf(a).own.some((term) => {
    const [x, y] = [polarity(a, term), polarity(b, term)];
    return term.weight >= 1 && x.length > 0 && y.length > 0 && !x.some((denied) => y.includes(denied));
  });
}

function differencesInTerms(a: Reading, b: Reading): Differences {
  const [x, y] = [unmatched(a, b), unmatched(b, a)];
  const has = (terms: Term[], wanted: Term['role']): boolean => terms.some(({ role }) => role === wanted);
  const isOutdatedBy = (reading: Reading, other: Reading): boolean =>
    termsOf(other).own.some(
      (old) => old.role === 'former' && isIn(termsOf(reading).said, old) && !isIn(termsOf(other).said, old),
    );
  // A capital that opens a sentence may be a name as well.
  const named = (terms: Term[]): boolean => terms.some(({ token }) => token.name || /^\p{Lu}/u.test(token.text));
  return {
    value: has(x, 'value') && has(y, 'value'),
    name: has(x, 'name') && has(y, 'name'),
    opening:
      (has(x, 'name') && named(y) && x[0]?.token.start === 0) ||
      (has(y, 'name') && named(x) && y[0]?.token.start === 0),
    outdated: isOutdatedBy(a, b) || isOutdatedBy(b, a),
    opposite: x.some(({ token }) => y.some((other) => areOpposites(token.norm, other.token.norm))),
    spelling: differInSpelling(a, b),
  };
}

/** Stems are for words, and code is compared to the letter: "Williams" is not "William", nor "-l" "-L". */
function differInSpelling(a: Reading, b: Reading): boolean {
  const bare = ({ text }: Token): string => text.toLowerCase().replace(/['’]s$/, '');
  const names = ({ tokens }: Reading): Token[] => tokens.filter(({ name }) => name);
  const lacksMark = (x: Reading, y: Reading): boolean =>
    marksOf(x).some((mark) => !y.entry.statement.raw.includes(mark));
  const others = names(b);
  return (
    names(a).some((name) => {
      const twins = others.filter(({ norm }) => norm === name.norm);
      return twins.length > 0 && !twins.some((twin) => bare(twin) === bare(name));
    }) ||
    (lacksMark(a, b) && lacksMark(b, a)) ||
    optionsOf(a) !== optionsOf(b)
  );
}

/** The ways in which two statements differ, other than in plain words. */
export function differencesBetween(a: Reading, b: Reading): string[] {
  const differences = { ...differencesInTerms(a, b), ...differencesInGrammar(a, b) };
  return Object.keys(differences).filter((kind) => differences[kind]);
}

/**
 * Whether two statements differ in a number, date, name, negation, condition or role, however alike they read. No
 * level of analysis merges such a pair. Another plain word is no such difference: it may be a paraphrase.
 */
export function differInSubstance(a: Reading, b: Reading): boolean {
  return differencesBetween(a, b).length > 0;
}
