import type { Reading } from '../claims/readings';
import { phrasesIn } from '../language/languages';
import { marksOf } from './restates';
import { isIn, termsOf, unmatched, weigh, WORDINGS, type Term } from './terms';

const REASONS = WORDINGS.flatMap(({ reasons }) => phrasesIn(reasons))
  .map((phrase) => (/^\w/.test(phrase) ? String.raw`\b${phrase}\b` : phrase))
  .join('|');
const CLAUSE_BREAK = new RegExp(String.raw`[,;:.] | [—–-] |[，；：。（）|]|(?<!\S)\(|\)(?!\w)|(?=${REASONS})`, 'g');
const REASON = new RegExp(`^(?:${REASONS}|which|and|but)`);
const HAN = /\p{sc=Han}/u;

interface Clause {
  text: string;
  terms: Term[];
}

export function clausesOf(reading: Reading): Clause[] {
  const text = reading.entry.statement.text.slice(0, reading.tokens.at(-1)?.end);
  const breaks = [...text.matchAll(CLAUSE_BREAK)].map(({ index, 0: sign }) => [index, index + sign.length] as const);
  return [0, ...breaks.map(([, end]) => end)]
    .map((start, index) => {
      const end = breaks[index]?.[0] ?? text.length;
      const terms = termsOf(reading).own.filter(({ token }) => token.start >= start && token.start < end);
      return { text: text.slice(start, end).replace(/^\s+|[\s.]+$/g, ''), terms };
    })
    .filter(({ terms }) => terms.length > 0);
}

/** Plain text has lost its code marks, which a path or a command needs back. */
function withCode(text: string, { entry }: Reading): string {
  const spans = new Set(entry.statement.raw.match(/`[^`]+`/g));
  return [...spans].reduce((result, span) => result.replace(span.slice(1, -1), () => span), text);
}

/** What `keeper` would lose by standing for `other`. Where the two are known to mean the same, a plain word is no loss. */
function lacking(keeper: Reading, other: Reading, meanTheSame: boolean): Term[] {
  const missing = unmatched(other, keeper);
  if (!meanTheSame) return missing;
  const { said } = termsOf(keeper);
  let spare = weigh(unmatched(keeper, other).filter(({ role }) => role === 'word'));
  return clausesOf(other).flatMap(({ terms }) => {
    const novel = terms.filter((term) => missing.includes(term));
    const words = weigh(novel.filter(({ role }) => role === 'word'));
    const isReworded = words <= spare + Number(terms.some((term) => isIn(said, term)));
    if (isReworded) spare = Math.max(0, spare - words);
    return isReworded ? novel.filter(({ role }) => role !== 'word') : novel;
  });
}

/** A name is added alone, with its preposition. Anything else needs its clause to make sense. */
function addition({ text, terms }: Clause, missing: Term[], other: Reading): { text: string; isAside: boolean } {
  const novel = terms.filter((term) => missing.includes(term));
  const [name] = novel;
  if (!name || novel.length > 1 || name.role !== 'name' || terms.length === 1)
    return { text, isAside: terms.length === 1 || novel.every(({ role }) => role === 'former') };
  const before = other.tokens[other.tokens.indexOf(name.token) - 1];
  const start = before?.kind === 'relation' ? before.start : name.token.start;
  return { text: other.entry.statement.text.slice(start, name.end), isAside: true };
}

function extended(raw: string, additions: { text: string; isAside: boolean }[]): string {
  const [, body = raw, ending = ''] = /^(.*?[^\s.。|])([.。]?\s*\|?(?:\s\[score=[^\]]*\])?)$/s.exec(raw) ?? [];
  const isHan = HAN.test(body);
  const joined = additions.map(({ text, isAside }) => {
    if (isAside) return isHan ? `（${text}）` : ` (${text})`;
    if (isHan) return `${REASON.test(text) ? '，' : '；'}${text}`;
    return `${REASON.test(text) ? ',' : /^\p{Lu}/u.test(text) ? '.' : ';'} ${text}`;
  });
  return body + joined.join('') + ending;
}

/** Its words can stand in the keeper's place: they name all that the keeper does, and lean on no heading of their own. */
function canReplace(keeper: Reading, other: Reading): boolean {
  const { said } = termsOf(other);
  const { around, own } = termsOf(keeper);
  const isPlain = ({ entry: { statement } }: Reading): boolean => !statement.table && statement.links.length === 0;
  return (
    isPlain(keeper) &&
    isPlain(other) &&
    marksOf(keeper).every((mark) => other.entry.statement.raw.includes(mark)) &&
    own.every((term) => term.role === 'glue' || isIn(said, term) || isIn(around, term))
  );
}

/** The keeper's Markdown with whatever only the other says, in the other's own words. Null if that cannot be carried. */
export function combine(keeper: Reading, other: Reading, meanTheSame: boolean): string | null {
  const { raw } = keeper.entry.statement;
  const missing = lacking(keeper, other, meanTheSame);
  if (missing.length > 0 && canReplace(keeper, other))
    return other.entry.statement.raw.replace(/\s\[score=[^\]]*\]$/, '').replace(/\s*\n\s*/g, ' ');
  // A cell means little without its header.
  if (missing.length > 0 && other.entry.statement.table) return null;
  const additions = clausesOf(other)
    .filter(({ terms }) => terms.some((term) => missing.includes(term)))
    .map((clause) => addition(clause, missing, other))
    .map(({ text, isAside }) => ({ text: withCode(text, other), isAside }));
  const wording = additions.length > 0 ? extended(raw, additions) : raw;
  return marksOf(other).every((mark) => wording.includes(mark) || termsOf(keeper).around.has(mark)) ? wording : null;
}
