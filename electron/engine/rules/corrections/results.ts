import { findRelativeDates } from '../../documents/relative-dates';
import type { Span } from '../../documents/types';
import type { Claim } from '../../judgement/claims/claim';
import { valueText } from '../../judgement/contradictions/explain';
import { claimsIn } from '../../judgement/parsed-entries';
import { type Assertion, type Entry, entriesOf, isEditable, type Side } from '../../judgement/types';
import { hasDependants } from './dependants';
import { locate, sourceOf, statementFrom } from './source';

/** What an answer makes of one statement. */
export interface Result {
  entry: Assertion;
  /** Its new source. Empty removes it, and null says that the rules cannot word it. */
  source: string | null;
}

const LINK_OR_COMMENT = /\][[(\]]|<!--/;
const SCHEDULE = /\*/;

function isSameProperty(a: Claim, b: Claim): boolean {
  return a.type === b.type && a.dimension === b.dimension && a.terms.join() === b.terms.join();
}

/** The entry as it would be with this source, if that still gives its property a value. */
export function reread(entry: Assertion, source: string): Assertion | undefined {
  const statement = { ...statementFrom(entry, source), ...(entry.statement.record && { record: { text: source } }) };
  const claim = claimsIn(statement).find((each) => isSameProperty(each, entry.claim));
  return claim && { ...entry, statement, claim };
}

function standTogether({ file, statement }: Entry, other: Entry): boolean {
  const above = ({ headings, parents }: Entry['statement']): string => [...headings, ...parents].join('\n');
  return file === other.file && above(statement) === above(other.statement) && statement.kind === other.statement.kind;
}

/** A record that never loses text keeps the old words, struck through. */
export function replaced(entry: Entry, span: Span, words: string): string | null {
  const source = sourceOf(entry);
  const at = locate(entry, span);
  if (!at) return null;
  const [before, old, after] = [source.slice(0, at.start), source.slice(at.start, at.end), source.slice(at.end)];
  if (!entry.file.keepsText || entry.statement.kind === 'description') return before + words + after;
  if (before.split('`').length % 2 === 1) {
    // A line that opens with struck words is read as struck out, so there the new words come first.
    return before === '' && words
      ? `${words} ~~${old}~~${after}`
      : `${before}~~${old}~~${words && ' '}${words}${after}`;
  }
  const isAllCode = before.endsWith('`') && after.startsWith('`');
  return isAllCode ? `${before.slice(0, -1)}~~\`${old}\`~~ \`${words}${after}` : null;
}

/** The loser with the winner's value in place of its own. */
function withValue(loser: Assertion, winner: Assertion): string | null {
  const [old, fresh] = [valueText(loser), valueText(winner)];
  if (!loser.claim.span || !fresh || SCHEDULE.test(old) !== SCHEDULE.test(fresh)) return null;
  if (loser.claim.type === 'figure' || loser.claim.type === 'name') return replaced(loser, loser.claim.span, fresh);
  // "Doesn't" and its like need the rest of their clause.
  if (/['’]/.test(old + fresh) || (loser.claim.type === 'polarity' && !loser.claim.dimension)) return null;
  return replaced(loser, loser.claim.span, /^\p{Ll}/u.test(old) ? fresh.toLowerCase() : fresh);
}

/** The loser with the winner's clause in place of its own, which has the same words but for the denial. */
function withClause(loser: Assertion, winner: Assertion): string | null {
  const at = locate(winner, winner.claim.clause);
  const words = at && sourceOf(winner).slice(at.start, at.end).replace(/\s+/g, ' ');
  const isDenial = loser.claim.type === 'polarity' || loser.claim.type === 'state';
  if (!words || !isDenial || findRelativeDates(words, null).length > 0) return null;
  const opensLower = /^\p{Ll}/u.test(loser.statement.text.slice(loser.claim.clause.start)) && !winner.claim.isNamed;
  return replaced(loser, loser.claim.clause, opensLower ? words.charAt(0).toLowerCase() + words.slice(1) : words);
}

function corrected(loser: Assertion, winner: Assertion): string | null {
  if (loser.claim.aside !== winner.claim.aside || hasDependants(loser, winner)) return null;
  // Read back, the result must say of the same thing what the winner says.
  const agrees = (source: string | null): boolean =>
    source !== null && reread(loser, source)?.claim.value === winner.claim.value;
  return [withValue(loser, winner), withClause(loser, winner)].find(agrees) ?? null;
}

export function mayGo({ claim, file, statement }: Assertion): boolean {
  return claim.isWhole && !file.keepsText && !LINK_OR_COMMENT.test(statement.raw);
}

/** What keeping one value makes of each statement that gives another. `agreeing` already give the winner's. */
export function resultsOf(losers: Assertion[], winner: Assertion, agreeing: Entry[] = [winner]): Result[] {
  const truthful = [...agreeing];
  return losers.filter(isEditable).map((entry) => {
    // If corrected it would duplicate a neighbour, or count as a second observation in JSONL, so it is removed instead.
    const isSpare = truthful.slice(-20).some((other) => standTogether(entry, other));
    if (isSpare && mayGo(entry)) return { entry, source: '' };
    const source = corrected(entry, winner);
    if (source !== null) truthful.push(entry);
    const isSaidElsewhere = agreeing.some(isEditable) && winner.kind === 'standing' && entry.file.role !== 'index';
    return { entry, source: source ?? (mayGo(entry) && isSaidElsewhere ? '' : null) };
  });
}

export function resultsOfKeeping(kept: Side, sides: Side[], holdsSecret: (text: string) => boolean): Result[] {
  const losers = entriesOf(...sides.filter((side) => side !== kept));
  const results = resultsOf(losers, kept.entry, entriesOf(kept));
  // A secret is never copied to another line.
  const isSecret = holdsSecret(
    kept.entry.statement.text.slice(kept.entry.claim.clause.start, kept.entry.claim.clause.end),
  );
  return isSecret ? results.map(({ entry }) => ({ entry, source: mayGo(entry) ? '' : null })) : results;
}
