import type { Pair } from '../candidates';
import type { Reading } from '../claims/readings';
import type { Features } from '../learned/trees';
import type { Nearness } from './nearest';
import { signsOfContrast } from './paraphrases';
import { isStructured } from './roles';
import { differencesBetween } from './substance';
import { isIn, termsOf, unmatched, weigh, type Term } from './terms';

const HAN = /\p{sc=Han}/u;

/** A measure of each side, in a form that does not depend on their order. */
export function spread(name: string, values: number[]): Features {
  return { [`${name}Least`]: Math.min(...values), [`${name}Most`]: Math.max(...values) };
}

function gramsOf({ entry }: Reading): Set<string> {
  const text = entry.statement.text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ');
  const length = HAN.test(text) ? 2 : 4;
  return new Set(Array.from({ length: Math.max(1, text.length - length + 1) }, (_, at) => text.slice(at, at + length)));
}

function sharesOf(x: Set<string>, y: Set<string>): number[] {
  const shared = [...x].filter((each) => y.has(each)).length;
  return [shared / x.size, shared / y.size];
}

/**
 * What the words and the grammar of two statements say about whether they mean the same. Their places are
 * left out: where the labelled roots put their copies says nothing about other roots.
 */
export function resemblanceOf([a, b]: Pair, nearness: Nearness): Features {
  const sides = (name: string, measure: (x: Reading, y: Reading) => number | boolean): Features =>
    spread(name, [Number(measure(a, b)), Number(measure(b, a))]);
  const rare = (terms: Term[]): number =>
    terms.reduce((sum, { weight, idea, keys }) => sum + weight * nearness.rarity(idea ?? keys[0] ?? ''), 0);
  const shared = termsOf(a).own.filter((term) => isIn(termsOf(b).said, term));
  const has = (terms: Term[], wanted: Term['role']): boolean => terms.some(({ role }) => role === wanted);
  const cosine = nearness.cosine(a, b);
  const differences = differencesBetween(a, b);
  const flags = {
    ...signsOfContrast(a, b),
    ...Object.fromEntries(differences.map((kind) => [kind, true])),
    vetoed: differences.length > 0,
    sharesValue: has(shared, 'value'),
    sharesName: has(shared, 'name'),
    isMutual: [nearness.standings.rivalOf(a, b), nearness.standings.rivalOf(b, a)].every((rival) => rival < cosine),
  };
  return {
    cosine,
    sharedWeight: Math.log1p(rare(shared)),
    sharedWords: Math.log1p(rare(shared.filter(({ role }) => role === 'word'))),
    ...Object.fromEntries(Object.entries(flags).map(([name, flag]) => [name, Number(flag)])),
    ...sides('rival', (x, y) => nearness.standings.rivalOf(x, y)),
    ...sides('held', (x, y) => 1 - rare(unmatched(x, y)) / (rare(termsOf(x).own) || 1)),
    ...sides('own', (x, y) => Math.log1p(weigh(unmatched(x, y)))),
    ...spread('grams', sharesOf(gramsOf(a), gramsOf(b))),
    ...sides('length', (x) => Math.log1p(weigh(termsOf(x).own))),
    ...sides('ownValue', (x, y) => has(unmatched(x, y), 'value')),
    ...sides('ownName', (x, y) => has(unmatched(x, y), 'name')),
    ...sides('row', (x) => Boolean(x.entry.statement.table)),
    ...sides('keyed', isStructured),
    ...sides('negated', (x) => x.tokens.some(({ kind }) => kind === 'negation')),
    ...sides('operator', (x) => x.tokens.some(({ kind }) => kind === 'operator')),
    ...sides('change', (x) => x.qualifiers.has('change')),
    ...sides('past', (x) => x.claims.some(({ tense }) => tense !== 'present')),
  };
}
