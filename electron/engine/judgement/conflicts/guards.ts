import type { Claim } from '../claims/claims';
import { isDate } from '../claims/context';
import { perStatement } from '../claims/memo';
import { mentions, type Reading } from '../claims/readings';
import { shareSubject } from '../claims/subjects';
import { totalWeight } from '../../text/tokens';
import { STAMP } from '../../text/lexicon';
import type { Facet, Frame } from './frames';

const MARKUP = /^(?:<\w+[ >]|\[[^\]]{1,80}\]: ?http)/;
const LONGEST_STAMP = 45;

function within(reading: Reading, other: Reading): boolean {
  return reading.tokens.every((token) => token.kind !== 'word' || mentions(other, token.norm));
}

/** A link, a tag or a file's own stamp says nothing that could be wrong. */
const isFurniture = perStatement(({ entry }): boolean => {
  const { links, start, end, text } = entry.statement;
  if (MARKUP.test(text) || (text.length < LONGEST_STAMP && STAMP.test(text))) return true;
  return links.some(({ whole }) => whole.start <= start && whole.end >= end);
});

/** Whether two statements stand where they could conflict. */
export function mayMeet(a: Reading, b: Reading): boolean {
  if (!a.longTerm && !b.longTerm) return false;
  if (a.context.file.scope !== b.context.file.scope) return false;
  if (a.context.denies || b.context.denies) return false;
  if (isFurniture(a) || isFurniture(b)) return false;
  if (a.context.file !== b.context.file) return true;
  const [x, y] = [a.entry.statement, b.entry.statement];
  // Old and new in one line, a bullet and its own detail, two rows of one table.
  if (x.line === y.line || y.parents.includes(x.text) || x.parents.includes(y.text)) return false;
  return !(a.context === b.context && x.table && y.table && x.table.cells[0] !== y.table.cells[0]);
}

/** Whether two statements could conflict at all, whatever they say. Any level of analysis asks this first. */
export function mayConflict(a: Reading, b: Reading): boolean {
  // A rule and its exception, main and fallback, two cases of one rule.
  if (a.qualifiers.has('conditional') !== b.qualifiers.has('conditional')) return false;
  if (a.qualifiers.has('conditional') && !(within(a, b) && within(b, a))) return false;
  return mayMeet(a, b);
}

function is({ reading, claim }: Facet, qualifier: 'unreal' | 'past' | 'episode' | 'change'): boolean {
  return claim.qualifiers.has(qualifier) || reading.qualifiers.has(qualifier);
}

export function announcesChange(facet: Facet): boolean {
  return is(facet, 'change') || facet.claim.former.length > 0;
}

/** One evening that is called off does not end what happens every week. */
export function skipsOnce({ reading, claim }: Pick<Facet, 'reading' | 'claim'>, routine: Claim): boolean {
  const recurs = routine.values.some(({ value }) => value?.dimension === 'weekday' || value?.dimension === 'frequency');
  return recurs && (claim.qualifiers.has('episode') || reading.qualifiers.has('episode'));
}

/** A later clause is about what its statement opened with, so the other side must be too. */
function leadIsKnown({ claim }: Facet, other: Reading): boolean {
  return totalWeight(claim.lead.filter((term) => mentions(other, term.norm))) * 2 >= totalWeight(claim.lead);
}

/** Whether two claims assert something of the same thing, as it is now. */
export function areComparable({ a, b, shared, sameKey }: Frame): boolean {
  for (const [facet, other] of [
    [a, b],
    [b, a],
  ] as const) {
    if (is(facet, 'unreal') && !(is(other, 'unreal') && sameKey)) return false;
    if (is(facet, 'past')) return false;
    if (announcesChange(facet)) continue;
    if (skipsOnce(facet, other.claim)) return false;
    if (is(facet, 'episode') && !facet.claim.state) return false;
    if (facet.claim.tense === 'past' && other.claim.tense === 'present' && !facet.claim.state) return false;
  }
  const standsAlone = totalWeight(shared) >= 3 && (a.claim.lead.length === 0 || b.claim.lead.length === 0);
  if (!standsAlone && !(leadIsKnown(a, b.reading) && leadIsKnown(b, a.reading))) return false;
  const lead = a.claim.lead.filter((term) => mentions(b.reading, term.norm) && !shared.includes(term));
  return shareSubject(a.reading, b.reading, [...lead, ...shared], sameKey);
}

/** Each statement goes on to name a case of its own: "30s (staging)" and "60s (production)". */
export function namesOwnCase({ a, b }: Frame): boolean {
  const hasCase = ({ reading, claim }: Facet, other: Reading): boolean =>
    !reading.entry.statement.table &&
    reading.claims.some(
      (clause) =>
        clause !== claim &&
        clause.terms.length > 0 &&
        totalWeight(clause.terms) <= 2 &&
        clause.terms.every((term) => !mentions(other, term.norm)),
    );
  return hasCase(a, b.reading) && hasCase(b, a.reading);
}

/** Neighbours in one list or table were mostly written together, as two entries. */
export function areNeighbours({ a, b, sameKey }: Frame): boolean {
  if (a.reading.context !== b.reading.context || announcesChange(a) || announcesChange(b)) return false;
  const [x, y] = [a.reading.entry.statement, b.reading.entry.statement];
  if (x.kind === 'record') return false;
  return Boolean(x.table && y.table) || (!sameKey && x.kind === y.kind && Math.abs(x.line - y.line) <= 2);
}

/** Something that was done once does not contradict what was done another time, or what is usual. */
export function tellsOfEvent({ a, b }: Frame): boolean {
  return [a, b].some((facet) => facet.claim.tense === 'event' && !announcesChange(facet));
}

/** Figures that each belong to a day of their own are a series. */
export function isSeries({ a, b }: Frame): boolean {
  const datedInText = ({ reading }: Facet): boolean =>
    reading.tokens.some((token) => isDate(token) && token.value?.dimension !== 'time');
  const dated = (facet: Facet): boolean =>
    datedInText(facet) || facet.reading.context.labels.some((label) => label.dated) || !facet.reading.longTerm;
  return dated(a) && dated(b) && !announcesChange(a) && !announcesChange(b);
}
