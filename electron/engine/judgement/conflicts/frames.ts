import type { Claim } from '../claims/claims';
import { mentions, type Reading } from '../claims/readings';
import { totalWeight, type Token } from '../../text/tokens';

/** One claim, as it stands towards the other statement. */
export interface Facet {
  reading: Reading;
  claim: Claim;
  /** Its terms that the other statement has too, in its text or its context. */
  shared: Token[];
  /** Its terms that the other lacks. */
  extra: Token[];
}

/** Two claims, lined up. */
export interface Frame {
  a: Facet;
  b: Facet;
  /** The shared terms of whichever has more. */
  shared: Token[];
  /** Both spell out the same attribute, and these clauses give its value. */
  sameKey: boolean;
}

/** What a rule finds in a frame. */
export interface Difference {
  kind: 'value' | 'name' | 'polarity' | 'state' | 'replaced' | 'removed' | 'lifted';
  a: Token[];
  b: Token[];
  confidence: 'likely' | 'possible';
}

export function facetOf(reading: Reading, claim: Claim, other: Reading): Facet {
  const facet: Facet = { reading, claim, shared: [], extra: [] };
  for (const term of claim.terms) (mentions(other, term.norm) ? facet.shared : facet.extra).push(term);
  return facet;
}

export function has(tokens: readonly Token[], token: Token): boolean {
  return tokens.some(({ norm }) => norm === token.norm);
}

/** A term is shared if it is in the other claim or around it, but not if it is only in some other clause. */
function narrowed(facet: Facet, other: Facet): Facet {
  if (other.reading.claims.length === 1) return facet;
  const { terms, lead, former } = other.claim;
  const near = (term: Token): boolean =>
    has(terms, term) || has(lead, term) || has(former, term) || other.reading.context.terms.has(term.norm);
  const shared = facet.shared.filter(near);
  return shared.length === facet.shared.length
    ? facet
    : { ...facet, shared, extra: facet.claim.terms.filter((term) => !shared.includes(term)) };
}

export function frameOf(wideA: Facet, wideB: Facet): Frame | null {
  if (
    !wideA.claim.terms.some((term) => has(wideB.claim.terms, term)) &&
    wideA.claim.terms.length > 0 &&
    wideB.claim.terms.length > 0
  )
    return null;
  const [a, b] = [narrowed(wideA, wideB), narrowed(wideB, wideA)];
  const keyIsShared = ({ claim, shared }: Facet): boolean =>
    claim.answersKey && claim.key.every((term) => shared.includes(term));
  const sameKey = keyIsShared(a) && keyIsShared(b) && a.claim.key.some((term) => has(b.claim.key, term));
  return { a, b, shared: totalWeight(a.shared) >= totalWeight(b.shared) ? a.shared : b.shared, sameKey };
}

/** Whether a claim's extra words make it about a narrower thing: "the staging database", "for large files". */
export function narrows({ claim, extra, shared, reading }: Facet): boolean {
  return extra.some((term) => {
    if (term.name || term.kind === 'value' || claim.key.includes(term)) return true;
    const at = claim.body.indexOf(term);
    const next = claim.body[at + 1];
    const modifies =
      next !== undefined &&
      shared.includes(next) &&
      (term.shape === 'character' || claim.terms[0] === term || !/(?:s|ed)$/.test(term.text));
    const before = claim.body.slice(0, at).findLast((token) => token.kind !== 'filler' && !extra.includes(token));
    const namesSubject = claim.terms[0] === term && claim.lead.length === 0 && !reading.qualifiers.has('change');
    return modifies || namesSubject || before?.kind === 'relation';
  });
}

/** Finds a difference, finds that the claims agree, or has nothing to say. */
export type Rule = (frame: Frame) => Difference | 'agree' | null;

/** How surely two claims are about the same attribute, by the words that only one has. */
export function closeness(frame: Frame): Difference['confidence'] | null {
  const { a, b, shared, sameKey } = frame;
  const [common, extraA, extraB] = [totalWeight(shared), totalWeight(a.extra), totalWeight(b.extra)];
  const anchored =
    common >= 1.5 ||
    sameKey ||
    (a.claim.state !== null && b.claim.state !== null) ||
    shared.some((term) => term.name) ||
    [a, b].some(({ claim, reading }) => claim.answersKey || reading.context.terms.size > 0);
  if (extraA + extraB === 0) return anchored ? 'likely' : 'possible';
  const [narrowA, narrowB] = [narrows(a), narrows(b)];
  if (narrowA && narrowB) return sameKey ? 'possible' : null;
  if (sameKey) return 'likely';
  const [least, most] = [Math.min(extraA, extraB), Math.max(extraA, extraB)];
  const keyed = [a, b].some(({ claim, extra }) => claim.answersKey && extra.length === 0);
  const fits = least === 0 ? common >= (keyed ? 1.5 : 2) && most <= common : common >= 3 && most * 3 <= common;
  if (fits && !narrowA && !narrowB) return 'likely';
  return common >= 2 && least * 2 <= common && most <= common * 2 ? 'possible' : null;
}

export function lowered(confidence: Difference['confidence'], doubt: boolean): Difference['confidence'] {
  return doubt ? 'possible' : confidence;
}

export function denial({ negation, state }: Claim): Token | null {
  if (state?.is === 'off') return negation ? null : state.token;
  return negation;
}
