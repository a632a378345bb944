import type { Statement } from '../../documents/types';
import { GENERIC_KEYS } from '../../text/lexicon';
import type { Claim } from '../claims/claim';
import { isInPassage, isStep, isUnderEntity, ownLabels, settingOf } from '../claims/subjects';
import type { ParsedEntry } from '../parsed-entries';
import type { Contradiction } from '../types';

export type Confidence = Contradiction['confidence'];

/** An entry with one of its claims. */
export interface Claimed extends ParsedEntry {
  claim: Claim;
}

/** A claim with this many words is specific enough to match under any heading. A name counts as one more. */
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

/** Whether a claim stands in a record below prose, and so is about whatever that prose describes. */
function isInAnAccount({ kind, file, statement }: Claimed): boolean {
  const isProseAbove = (other: Statement): boolean =>
    other.kind === 'sentence' && other.headings === statement.headings && other.start < statement.start;
  return kind === 'record' && file.document.statements.some(isProseAbove);
}

/** Neither claim says what it is about, so their surroundings must be the same. */
function byPlace(a: Claimed, b: Claimed): Confidence | undefined {
  if (a.context === b.context && a.sums === b.sums) {
    // A field that a list repeats has several values, or belongs to several things.
    const isRepeatedField = a.claim.key !== '' && a.claim.type !== 'state' && a.statement.kind === b.statement.kind;
    if ([a, b].some(isInPassage)) return undefined;
    return isRepeatedField ? 'possible' : 'likely';
  }
  const isParticular = a.claim.key !== '' && !a.claim.terms.every((term) => GENERIC_KEYS.has(term));
  if (a.context.labels.length > 0 || a.sums || b.sums) return 'likely';
  if (isParticular) return [a, b].some(isInAnAccount) ? 'possible' : 'likely';
  return [a, b].some(({ file }) => file.role === 'identity') ? undefined : 'possible';
}

/** The nearest label above one claim is also above the other, or among its words. */
function isOnTopic(a: Claimed, b: Claimed): boolean {
  const nearest = a.context.labels.at(-1);
  return !nearest || !ownLabels(a, b).includes(nearest);
}

/** Each claim stands under a subject of its own, so their words must show that they mean the same. */
function byWords(a: Claimed, b: Claimed, weight: number): Confidence | undefined {
  const isNamed = a.claim.isNamed || b.claim.isNamed;
  const isNear = isOnTopic(a, b) || isOnTopic(b, a);
  // Whoever gave one file two sections meant two things by them.
  if (a.context.path === b.context.path && a.kind === b.kind && !(isNamed && isNear))
    return isNamed && weight > SELF_SUFFICIENT ? 'possible' : undefined;
  const hasOneKey = a.claim.key !== '' && a.claim.key.toLowerCase() === b.claim.key.toLowerCase();
  const fit = weight + Number(isNear || (hasOneKey && !isNamed));
  if (fit >= SELF_SUFFICIENT) return 'likely';
  return fit >= SELF_SUFFICIENT - 1 || a.kind !== b.kind ? 'possible' : undefined;
}

function bySubject(a: Claimed, b: Claimed): Confidence | undefined {
  const setting = settingOf(a, b);
  if (setting === 'rival') return undefined;
  const [shorter = [], longer = []] = [a.claim.terms, b.claim.terms].sort((x, y) => x.length - y.length);
  // The claims only share a frame through a heading that names both subjects: "Keys and locks".
  if (shorter.some((term) => !longer.includes(term))) return undefined;
  if (a.claim.leans && b.claim.leans) return setting === 'same' ? byPlace(a, b) : undefined;
  // "The timeout is 20 minutes" is about whatever its paragraph is.
  if (a.claim.weight < 2 && !a.claim.isNamed && [a, b].some(isInPassage) && a.statement.line !== b.statement.line)
    return undefined;
  // One may spell out the subject that the other stands under.
  if (setting === 'same' || longer.some((term) => !shorter.includes(term))) return 'likely';
  const weight = a.claim.weight + Number(a.claim.isNamed || b.claim.isNamed);
  if (setting === 'apart') return byWords(a, b, weight);
  return weight < SELF_SUFFICIENT - 1 && isUnderEntity(a, b) ? 'possible' : 'likely';
}

/** How surely two claims of one frame are about the same thing. Undefined where they are not, or nothing shows it. */
export function sameFact(a: Claimed, b: Claimed): Confidence | undefined {
  const [x, y] = [a.statement, b.statement];
  if (a.file === b.file) {
    // Two parts of one line, a bullet and its own detail, two rows of one table.
    const isDetail = x.parents.includes(y.text) || y.parents.includes(x.text);
    const areSteps = a.context === b.context && isStep(a) && isStep(b) && x.kind === 'bullet' && !a.claim.key;
    if (x === y || isDetail || areSteps || (x.table && y.table && a.context === b.context && x.table.cells.length > 2))
      return undefined;
  }
  const [asideA, asideB] = [a.claim.aside, b.claim.aside];
  if (asideA && asideB && asideA !== asideB) return undefined;
  const confidence = bySubject(a, b);
  return confidence && (asideA !== asideB || a.claim.isWeak || b.claim.isWeak ? 'possible' : confidence);
}

/** The claims that give one fact a value. */
export interface ContestedFact {
  frame: string;
  claims: Claimed[];
  confidence: Confidence;
}
