import type { Claim } from '../../claims/claims';
import type { Reading } from '../../claims/readings';
import { weightOf, type Token } from '../../../text/tokens';
import { LIGHT_WORDS } from '../../../text/lexicon';
import type { Difference } from '../frames';
import { NO_LONGER } from '../state-rules';

/** One claim, and the statement that it is held against. */
export interface View {
  reading: Reading;
  claim: Claim;
  other: Reading;
}

/** Something in two claims that cannot both be so, if they are on the same point. */
export interface Opposition extends Omit<Difference, 'confidence'> {
  /** How much it counts: 0 for two plain values of one kind. */
  strength: number;
  /** It turns on a name that both have, which settles what they are about. */
  named?: boolean;
}

/** Finds an opposition from the first claim's side. Each is tried both ways round. */
export type Opposer = (x: View, y: View) => Opposition | null;

export function knows(reading: Reading, { topic }: Token): boolean {
  return reading.topics.has(topic) || reading.context.topics.has(topic);
}

export function hasTopic(tokens: readonly Token[], { topic }: Token): boolean {
  return tokens.some((token) => token.topic === topic);
}

export function isLight({ norm, name }: Token): boolean {
  return !name && LIGHT_WORDS.has(norm);
}

/** How much it says that two statements share a word: 1 if no other has it, and less the more do. */
export function rarityOf(token: Token, { census }: Reading): number {
  return weightOf(token) / (1 + Math.log2(Math.max(census.get(token.topic) ?? 0, 2) / 2) / 6);
}

/** The part of some words that a statement knows, from 0 to 1. */
export function coverage(tokens: readonly Token[], by: Reading): number {
  let known = 0;
  let total = 0;
  for (const token of tokens) {
    const rarity = rarityOf(token, by);
    const isKnown = knows(by, token);
    if (isKnown) known += rarity;
    total += !isKnown && isLight(token) ? rarity / 2 : rarity;
  }
  return total > 0 ? known / total : 0;
}

/** The words in an unbroken row from a place in a clause, forwards or backwards, in the clause's order. */
export function phraseFrom(body: readonly Token[], start: number, step: 1 | -1): Token[] {
  const phrase: Token[] = [];
  for (let at = start, token = body[at]; token; token = body[(at += step)]) {
    if (/^(?:before|after)$/.test(token.text)) break;
    if (token.kind === 'word' && !token.cue.state && !token.cue.qualifier) phrase.push(token);
    else if (
      token.kind === 'value' ||
      (token.kind === 'relation' && token.text !== 'using') ||
      (phrase.length > 0 && token.kind !== 'filler')
    )
      break;
  }
  return step === 1 ? phrase : phrase.reverse();
}

/** A description sums up its file, and an index line the file that it links to. */
export function sumsUp(summary: Reading, detail: Reading): boolean {
  const { file } = detail.context;
  if (summary.context.file !== file) return summary.linked.includes(file.path);
  return summary.entry.statement.kind === 'description';
}

export function tellsOfChange({ claim, reading }: View): boolean {
  if (claim.negation && NO_LONGER.test(claim.negation.text)) return true;
  return (
    claim.qualifiers.has('change') ||
    claim.former.length > 0 ||
    reading.qualifiers.has('change') ||
    reading.context.updates
  );
}

/** The other statement stands under a heading that names this row. */
export function isFiledUnder({ reading, other }: View): boolean {
  const names = ({ topic }: Token): boolean => other.context.topics.has(topic) && !reading.context.topics.has(topic);
  return reading.entry.statement.table !== undefined && reading.tokens.some(names);
}
