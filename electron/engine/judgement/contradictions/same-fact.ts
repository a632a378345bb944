import type { Claim } from '../claims/claim';
import { isUnderEntity, ownLabels, settingOf } from '../claims/subjects';
import type { Reading } from '../readings';
import type { Contradiction } from '../types';

export type Confidence = Contradiction['confidence'];

/** A reading with one of its claims. */
export interface Claimed extends Reading {
  claim: Claim;
}

/** In words: terms that say this much name one fact under any heading, and a name counts for one more. */
const SELF_SUFFICIENT = 4;
const LONGEST_SUBJECT = 3;

/**
 * The keys under which a claim meets others: its terms, and those together with the subject right above it, since
 * "Port: 80" under "Shop" is "Shop port: 80". Only a denial depends on the order of its words.
 */
export function framesOf({ claim, context, file }: Pick<Claimed, 'claim' | 'context' | 'file'>): string[] {
  const { type, dimension, terms } = claim;
  const frame = (words: string[]): string =>
    [file.scope ?? '', type, dimension, ...(type === 'polarity' ? words : [...new Set(words)].sort())].join('|');
  const subject = context.labels.at(-1)?.terms.filter((term) => !terms.includes(term)) ?? [];
  const takesSubject = subject.length > 0 && subject.length <= LONGEST_SUBJECT && (claim.leans || claim.key !== '');
  return takesSubject ? [frame(terms), frame([...subject, ...terms])] : [frame(terms)];
}

function bySubject(a: Claimed, b: Claimed): Confidence | undefined {
  const setting = settingOf(a, b);
  if (setting === 'rival') return undefined;
  const isSameList = a.context === b.context && a.sums === b.sums;
  const isSameFile = a.context.path === b.context.path;
  if (a.claim.leans && b.claim.leans) {
    if (setting !== 'same') return undefined;
    // A field that a list repeats has several values, or belongs to several things.
    if (isSameList)
      return a.claim.key && a.claim.type !== 'state' && a.statement.kind === b.statement.kind ? 'possible' : 'likely';
    if (a.context.labels.length > 0 || a.sums || b.sums) return 'likely';
    return [a, b].some(({ file }) => file.role === 'identity') ? undefined : 'possible';
  }
  // One spells out the subject that the other stands under.
  if (setting === 'same' || a.claim.terms.length !== b.claim.terms.length) return 'likely';
  const isNamed = a.claim.isNamed || b.claim.isNamed;
  const weight = a.claim.weight + Number(isNamed);
  if (setting === 'one-sided') return weight < SELF_SUFFICIENT - 1 && isUnderEntity(a, b) ? 'possible' : 'likely';
  if (isSameFile && !isNamed && a.kind === b.kind) return undefined;
  const isOnTopic = (x: Claimed, y: Claimed): boolean =>
    !ownLabels(x, y).includes(x.context.labels.at(-1) ?? { from: 'file', terms: [] });
  const fit = weight + Number(isOnTopic(a, b) || isOnTopic(b, a));
  if (fit >= SELF_SUFFICIENT) return 'likely';
  return fit >= SELF_SUFFICIENT - 1 || a.kind !== b.kind ? 'possible' : undefined;
}

/** How surely two claims of one frame are about the same thing. Undefined where they are not, or nothing shows it. */
export function sameFact(a: Claimed, b: Claimed): Confidence | undefined {
  const [x, y] = [a.statement, b.statement];
  if (a.file === b.file) {
    // Two parts of one line, a bullet and its own detail, two rows of one table.
    const isDetail = x.parents.includes(y.text) || y.parents.includes(x.text);
    if (x === y || isDetail || (x.table && y.table && a.context === b.context && x.table.cells.length > 2))
      return undefined;
  }
  const [asideA, asideB] = [a.claim.aside, b.claim.aside];
  if (asideA && asideB && asideA !== asideB) return undefined;
  const confidence = bySubject(a, b);
  return confidence && (asideA !== asideB || a.claim.isWeak || b.claim.isWeak ? 'possible' : confidence);
}
