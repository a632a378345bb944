import { isContent, isRemarkKey } from '../claims/claims';
import type { Reading } from '../claims/readings';
import { totalWeight, type Token } from '../../text/tokens';

const MARKS = /`([^`]+)`|(?<=\s)--?[a-zA-Z][\w-]*|\b\w{2,10}:\/\/[^\s)]*[\w/]|\p{Extended_Pictographic}+|\d[/*×+~]\d/gu;
const CLAUSE_OPENERS = ',;(—，；（';
/** Prepositions that can stand for each other, or be left out, without changing who does what. */
const LOOSE_RELATIONS = new Set(['in', 'on', 'at', 'of', '在', '里']);

/** The tokens that a merge must keep. */
function essence({ tokens }: Reading): Token[] {
  const colon = tokens.findIndex((token) => token.text === ':' || token.text === '：');
  const body = colon > 0 && isRemarkKey(tokens.slice(0, colon)) ? tokens.slice(colon + 1) : tokens;
  return body.filter(
    ({ kind, norm }) =>
      kind !== 'filler' && kind !== 'sign' && kind !== 'copula' && !(kind === 'relation' && LOOSE_RELATIONS.has(norm)),
  );
}

/** Stems and synonyms are for words: "Williams" is not "William". */
function same(a: Token | undefined, b: Token | undefined): boolean {
  if (!a || !b || a.norm !== b.norm) return false;
  const bare = ({ text }: Token): string => text.toLowerCase().replace(/['’]s$/, '');
  if ([a.shape, b.shape].some((shape) => shape === 'literal' || shape === 'schedule')) return a.text === b.text;
  return !(a.name && b.name) || bare(a) === bare(b);
}

function sameRun(a: Token[], b: Token[]): boolean {
  return a.length === b.length && a.every((token, index) => same(token, b[index]));
}

/** Whether the order differs only by "X and Y" for "Y and X", or by where one phrase of time or place stands. */
function harmlesslyReordered(a: Token[], b: Token[], reading: Reading): boolean {
  if (a.length !== b.length) return false;
  const head = a.findIndex((token, index) => !same(token, b[index]));
  const tail = a.findLastIndex((token, index) => !same(token, b[index]));
  const [x, y] = [a.slice(head, tail + 1), b.slice(head, tail + 1)];
  if (x.length === 3 && ['and', 'or'].includes(x[1]?.norm ?? '') && sameRun(x, y.toReversed())) {
    const beside = [a[head - 1], a[tail + 1]];
    return (
      tail === a.length - 1 &&
      !beside.some((token) => token?.name) &&
      a.filter((token) => token.norm === 'and').length <= 1
    );
  }
  const before = (token: Token | undefined): Token | undefined =>
    reading.tokens.findLast((other) => other.end <= (token?.start ?? 0) && other.kind !== 'filler');
  for (let cut = 1; cut < x.length; cut++) {
    const blocks = [x.slice(0, cut), x.slice(cut)] as const;
    if (!sameRun([...blocks[1], ...blocks[0]], y)) continue;
    const isTime = (block: Token[]): boolean =>
      block.every((token) => token.value && token.value.dimension !== 'number');
    const onlyValue = a.filter((token) => token.value).length === blocks.find(isTime)?.length;
    // "The length of the sprint" and "the sprint length".
    const compound =
      x.length <= 3 &&
      x.every((token) => token.kind === 'word') &&
      before(x[cut])?.norm === 'of' &&
      !blocks[0].some((token) => token.name);
    if ((onlyValue && reading.claims.length <= 2) || compound) return true;
  }
  return false;
}

/** Whether the fuller statement only goes on, in a clause of its own, after it has said all that the other says. */
function onlyGoesOn(fuller: Reading, whole: Token[], part: Token[]): boolean {
  const [last, next] = [whole[part.length - 1], whole[part.length]];
  if (!last || !next || totalWeight(part.filter(isContent)) < 3 || !sameRun(whole.slice(0, part.length), part))
    return false;
  const between = fuller.tokens.filter((token) => token.start >= last.end && token.end <= next.start);
  if (next.norm !== 'becaus' && !between.some((token) => CLAUSE_OPENERS.includes(token.text))) return false;
  const limits = (token: Token): boolean =>
    token.kind === 'negation' ||
    token.kind === 'becomes' ||
    Boolean(token.cue.qualifier ?? token.cue.state) ||
    ['but', 'only', 'or', '但', '只'].includes(token.norm);
  const added = whole.slice(part.length);
  // A word or two in brackets usually says which case is meant.
  return (
    !added.some(limits) &&
    (totalWeight(added.filter(isContent)) > 2 ||
      added[0]?.kind === 'formerly' ||
      added.some(
        (token) =>
          token.value && token.value.dimension === last.value?.dimension && between.some(({ cue }) => cue.past),
      ))
  );
}

/** A row labels its parts, so a sentence made of its cells and headers says no more than it does. */
function rowHolds(row: Reading, sentence: Token[]): boolean {
  const content = sentence.filter(isContent);
  const cells = row.tokens.filter(isContent);
  if (
    sentence.some(({ kind }) => kind !== 'word' && kind !== 'value' && kind !== 'relation') ||
    row.tokens.some(({ kind }) => kind === 'negation')
  )
    return false;
  if (
    !content.every((token) => row.norms.has(token.norm)) ||
    !cells.every((cell) => content.some((token) => same(token, cell)))
  )
    return false;
  const order = (tokens: Token[]): string =>
    tokens
      .filter((token) => cells.some((cell) => same(cell, token)))
      .map((token) => token.norm)
      .join();
  return order(cells) === order(content);
}

/** What words leave out, and must survive to the letter: code, options, addresses, emoji, signs between digits. */
export function marksOf({ entry }: Reading): string[] {
  return [...entry.statement.raw.matchAll(MARKS)].map((match) => match[1] ?? match[0]);
}

export function optionsOf(reading: Reading): string {
  return marksOf(reading)
    .filter((mark) => mark.startsWith('-'))
    .join();
}

function keepsMarks(fuller: Reading, other: Reading): boolean {
  const { raw, text } = fuller.entry.statement;
  return (
    marksOf(other).every((mark) => raw.includes(mark) || text.includes(mark)) && optionsOf(fuller) === optionsOf(other)
  );
}

/** A loose preposition may be left out, but not exchanged: "at 10" is not "in 10". */
export function keepsPrepositions(fuller: Reading, other: Reading): boolean {
  const governed = ({ tokens }: Reading): [string, string][] => {
    const words = tokens.filter(({ kind }) => kind !== 'filler');
    return words.flatMap(({ norm }, index): [string, string][] =>
      LOOSE_RELATIONS.has(norm) ? [[words[index + 1]?.norm ?? '', norm]] : [],
    );
  };
  const own = governed(fuller);
  return governed(other).every(([word, preposition]) => {
    const rivals = own.filter(([object]) => object === word);
    return rivals.length === 0 || rivals.some(([, rival]) => rival === preposition);
  });
}

/** Whether `fuller` says everything that `other` says, and nothing that limits it. */
export function restates(fuller: Reading, other: Reading): boolean {
  if (other.norms.size > fuller.norms.size) return false;
  const last = other.tokens.findLast(isContent);
  if (!last || !fuller.norms.has(last.norm)) return false;
  const part = essence(other);
  if (!part.every((token) => !isContent(token) || fuller.norms.has(token.norm))) return false;
  if (!keepsMarks(fuller, other) || !keepsPrepositions(fuller, other)) return false;
  const whole = essence(fuller);
  if (other.entry.statement.table)
    return (
      fuller.entry.statement.table?.header.join() === other.entry.statement.table.header.join() &&
      sameRun(fuller.tokens, other.tokens)
    );
  if (fuller.entry.statement.table) return rowHolds(fuller, part);
  const tenses = ({ claims }: Reading): string =>
    claims
      .slice(0, other.claims.length)
      .flatMap(({ tense }, index) => (tense === 'present' ? [] : index))
      .join();
  if (tenses(fuller) !== tenses(other)) return false;
  if (onlyGoesOn(fuller, whole, part)) return true;
  // Where the pauses fall decides what a negation covers: "No, deploy it" and "No deploy".
  if (whole.some(({ kind }) => kind === 'negation') && fuller.claims.length !== other.claims.length) return false;
  return sameRun(whole, part) || harmlesslyReordered(whole, part, fuller) || harmlesslyReordered(part, whole, other);
}
