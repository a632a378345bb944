import { plainText } from '../../documents/inline';
import type { Reading } from '../claims/readings';
import { clausesOf, OPENS_WITH_REASON, type Clause } from './clauses';
import { setSameGate } from './gates';
import { marksOf } from './restates';
import { align } from './roles';
import { isIn, termsOf, unmatched, weigh, type Term } from './terms';

const HAN = /\p{sc=Han}/u;
const PROVENANCE = /\s\[score=[^\]]*\]$/;

/** A later clause of which the other statement has nothing adds a detail, and rewords none. */
function goesOn({ isRemark, terms }: Clause, novel: Term[]): boolean {
  return isRemark && terms.every((term) => term.weight === 0 || novel.includes(term));
}

/** What `keeper` would lose by standing for `other`. Where the two are known to mean the same, a plain word is no loss. */
function lacking(keeper: Reading, other: Reading, meanTheSame: boolean): Term[] {
  const isSameGate = setSameGate(keeper, other);
  const missing = unmatched(other, keeper).filter(
    ({ token }) => !(isSameGate && token.cue.qualifier === 'conditional'),
  );
  if (!meanTheSame) return missing;
  const own = unmatched(keeper, other);
  const rewordable = clausesOf(keeper).flatMap((clause) => (goesOn(clause, own) ? [] : clause.terms));
  let spare = weigh(rewordable.filter((term) => term.role === 'word' && own.includes(term)));
  return clausesOf(other).flatMap((clause) => {
    const novel = clause.terms.filter((term) => missing.includes(term));
    if (goesOn(clause, missing)) return novel;
    const words = weigh(novel.filter(({ role }) => role === 'word'));
    // A word counts as reworded only while the keeper has a word of its own to set against it.
    if (spare === 0 || words > spare + 1) return novel;
    spare = Math.max(0, spare - words);
    return novel.filter(({ role }) => role !== 'word');
  });
}

/** Its words can stand in the keeper's place: they name all that the keeper does, and lean on no heading of their own. */
function canReplace(keeper: Reading, other: Reading, meanTheSame: boolean): boolean {
  const lost = lacking(other, keeper, meanTheSame);
  const reworded = meanTheSame ? unmatched(keeper, other).filter((term) => !lost.includes(term)) : [];
  const { said } = termsOf(other);
  const { around, own } = termsOf(keeper);
  const isGateWord = ({ keys }: Term): boolean =>
    ['need', 'befor'].includes(keys[0] ?? '') && setSameGate(keeper, other);
  const isPlain = ({ entry: { statement } }: Reading): boolean => !statement.table && statement.links.length === 0;
  return (
    isPlain(keeper) &&
    isPlain(other) &&
    !PROVENANCE.test(keeper.entry.statement.raw) &&
    marksOf(keeper).every((mark) => other.entry.statement.raw.includes(mark)) &&
    own.every(
      (term) =>
        term.role === 'glue' || isGateWord(term) || reworded.includes(term) || isIn(said, term) || isIn(around, term),
    )
  );
}

/** A stretch of a statement's plain text, with the code marks that a path or a command needs. */
function excerpt({ entry: { statement } }: Reading, start: number, end: number): string {
  const text = statement.text.slice(start, end).replace(/^\s+|[\s.]+$/g, '');
  const spans = new Set(statement.raw.match(/`[^`]+`/g));
  return [...spans].reduce((result, span) => result.replace(span.slice(1, -1), () => span), text);
}

/** Before the full stop, or the bar that closes a row. */
function appended(raw: string, text: string, isAside: boolean): string {
  const end = raw.replace(PROVENANCE, '').replace(/[.。]?\s*\|?$/, '').length;
  const isReason = OPENS_WITH_REASON.test(text);
  const isSentence = /^\p{Lu}/u.test(text) && !raw.endsWith('|');
  const addition = HAN.test(text)
    ? isAside
      ? `（${text}）`
      : `${isReason ? '，' : '；'}${text}`
    : isAside
      ? ` (${text})`
      : `${isReason ? ',' : isSentence ? '.' : ';'} ${text}`;
  return raw.slice(0, end) + addition + raw.slice(end);
}

/** Carries a few words without their clause, which the keeper says already: a name as an aside, a modifier into its cell. */
function withPhrase(raw: string, novel: Term[], keeper: Reading, other: Reading): string | null {
  const { own } = termsOf(other);
  const [first, last] = [novel[0], novel.at(-1)];
  if (!first || !last || own.indexOf(last) - own.indexOf(first) >= novel.length) return null;
  const isSubject =
    first === last && first.token.start === 0 && /^\p{Lu}\S+ (?:now )?\w+s /u.test(other.entry.statement.text);
  if (isSubject || novel.every(({ role }) => role === 'name')) {
    const before = other.tokens[other.tokens.indexOf(first.token) - 1];
    return appended(raw, excerpt(other, (before?.kind === 'relation' ? before : first.token).start, last.end), true);
  }
  const head = align(other, keeper).find(({ a }) => a.token.start >= last.end && a.token.start - last.end <= 1);
  const pieces = head ? raw.split(head.b.token.text) : [];
  if (!head || !keeper.entry.statement.table || pieces.length !== 2 || /[`[]/.test(raw)) return null;
  return pieces.join(
    `${excerpt(other, first.token.start, last.end)}${HAN.test(head.b.token.text.charAt(0)) ? '' : ' '}${head.b.token.text}`,
  );
}

/** Neighbouring clauses that only a comma parts travel together. */
function joinNeighbours(clauses: Clause[], { entry }: Reading): Clause[] {
  return clauses.reduce<Clause[]>((joined, clause) => {
    const last = joined.at(-1);
    if (!last || !/^(?:, |，)?$/.test(entry.statement.text.slice(last.end, clause.start))) return [...joined, clause];
    return joined.with(-1, { ...last, end: clause.end, terms: [...last.terms, ...clause.terms] });
  }, []);
}

function extended(keeper: Reading, other: Reading, missing: Term[]): string {
  let { raw } = keeper.entry.statement;
  const whole: Clause[] = [];
  for (const clause of clausesOf(other)) {
    const novel = clause.terms.filter((term) => missing.includes(term));
    const withoutClause = weigh(novel) < weigh(clause.terms) ? withPhrase(raw, novel, keeper, other) : null;
    if (withoutClause !== null) raw = withoutClause;
    else if (novel.length > 0) whole.push(clause);
  }
  // An opening that needs the rest of its sentence takes it along.
  const [sentence] = joinNeighbours(clausesOf(other), other);
  const carried =
    sentence && whole[0]?.start === sentence.start
      ? [sentence, ...whole.filter(({ start }) => start >= sentence.end)]
      : whole;
  return joinNeighbours(carried, other).reduce((wording, { start, end, terms }) => {
    const isAside = terms.length === 1 || /[(（]/.test(other.entry.statement.text.charAt(start - 1));
    return appended(wording, excerpt(other, start, end), isAside);
  }, raw);
}

/** The keeper's Markdown with whatever only the other says, in the other's own words. Null if that cannot be carried. */
export function combine(keeper: Reading, other: Reading, meanTheSame: boolean): string | null {
  const missing = lacking(keeper, other, meanTheSame);
  const { raw, table } = other.entry.statement;
  if (missing.length > 0 && canReplace(keeper, other, meanTheSame))
    return raw.replace(PROVENANCE, '').replace(/\s*\n\s*/g, ' ');
  // A cell means little without its header.
  if (missing.length > 0 && table) return null;
  const wording = extended(keeper, other, missing);
  const holdsMark = (mark: string): boolean => wording.includes(mark) || plainText(wording).includes(mark);
  return marksOf(other).every(holdsMark) ? wording : null;
}
