import { isContent, isRemarkKey } from '../claims/claims';
import type { Label } from '../claims/context';
import { perStatement } from '../claims/memo';
import type { Reading } from '../claims/readings';
import { tokenize, weightOf, type Token } from '../../text/tokens';
import { chineseWording } from '../language/chinese-wording';
import { englishWording } from '../language/english-wording';
import { LANGUAGES, phrasesIn } from '../../text/languages/index';
import { cachedByText } from '../../text/cache';

/** A word, a set phrase or a value, as a merge compares it. */
export interface Term {
  /** Its first token. */
  token: Token;
  end: number;
  /** Two terms mean the same if they share one of these. */
  keys: string[];
  /** `former` is an old value that the statement gives beside the new one. */
  role: 'value' | 'name' | 'word' | 'glue' | 'former';
  weight: number;
  /** The first group of equivalents that it is in. */
  idea?: string;
}

export const WORDINGS = [englishWording, chineseWording];
const LONGEST_PHRASE = 4;
/** Endings that make a noun or an adverb of the same idea. Those that name a party ("-er", "-ee") are not among them. */
const DERIVED = /(?<=\w{4})(?:ation|ment|anc|enc|ion|at|al|ar|ly|y)$/;
const GLUE = 'glue';
const CURRENCIES = LANGUAGES.flatMap(({ units }) => units.map(([, dimension]) => dimension)).filter((dimension) =>
  dimension.startsWith('amount in'),
);

function spelling(tokens: Token[]): string {
  return tokens.map(({ norm }) => norm).join(' ');
}

function collectGroups(): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  const add = (list: string, group: string): void => {
    for (const key of phrasesIn(list).map((phrase) => spelling(tokenize(phrase))))
      groups.set(key, [...(groups.get(key) ?? []), group]);
  };
  for (const { equivalents, glue } of WORDINGS) {
    for (const [index, list] of equivalents.entries()) add(list, `${index} ${phrasesIn(list)[0]}`);
    add(glue, GLUE);
  }
  return groups;
}

const GROUPS = collectGroups();
const PHRASE_OPENINGS = new Set([...GROUPS.keys()].filter((key) => key.includes(' ')).map((key) => key.split(' ')[0]));

function valueTerm(token: Token, ...keys: string[]): Term {
  return { token, end: token.end, keys, role: 'value', weight: 1 };
}

/** "Monthly rent" is "rent per month". */
function periodTerm(token: Token): Term {
  const unit = /(?:hour|day|week|month|quarter|year|[周月年])(?=ly$|$)/i.exec(token.text)?.[0];
  return valueTerm(token, token.norm, ...(unit ? [unit.toLowerCase()] : []));
}

/** A sum of money is often given without its currency. */
function readingsOf({ value }: Token): string[] {
  return value?.dimension === 'number' ? CURRENCIES.map((currency) => `${currency}=${value.amount}`) : [];
}

/** A cron line says a time and a day, as a sentence would. */
function scheduleTerms(token: Token): Term[] {
  const [, , day = '*', , weekday = '*'] = token.text.split(' ');
  const days = [
    ...(weekday === '*' ? [] : [[`weekday=${weekday === '0' ? 7 : weekday}`]]),
    ...(day === '*' ? [] : [[`number=${day}`, `day of the month=${day}`, ...(day === '1' ? ['first'] : [])]]),
  ];
  const [period] = tokenize(day !== '*' ? 'monthly' : weekday !== '*' ? 'weekly' : 'daily');
  const implied: Term = { ...valueTerm(token, period?.norm ?? ''), role: 'glue', weight: 0 };
  return [valueTerm(token, token.norm), ...days.map((keys) => valueTerm(token, ...keys)), implied];
}

function phraseAt(tokens: Token[], first: number): Token[] {
  for (let length = PHRASE_OPENINGS.has(tokens[first]?.norm) ? LONGEST_PHRASE : 1; length > 1; length--) {
    const phrase = tokens.slice(first, first + length);
    if (GROUPS.has(spelling(phrase))) return phrase;
  }
  return tokens.slice(first, first + 1);
}

/** "Registrar" and "registration" meet "register", and "scanner" meets "scan". */
const rootsOf = cachedByText((word): string[] => {
  const roots = [
    word.replace(DERIVED, ''),
    word.replace(/(?<=\w{3}t)er$/, 'r'),
    word.replace(/(?<=\w{3})(\w)\1er$/, '$1'),
  ];
  return roots.filter((root) => root !== word);
});

function wordTerm(token: Token, phrase: Token[]): Term {
  const end = phrase.at(-1)?.end ?? token.end;
  const key = phrase.length === 1 ? token.norm : spelling(phrase);
  const groups = GROUPS.get(key) ?? [];
  const ideas = groups.filter((group) => group !== GLUE);
  if (token.shape === 'literal') return { token, end, keys: [token.text], role: 'name', weight: 1 };
  const keys = [key].concat(ideas, token.shape === 'word' ? rootsOf(key) : []);
  // "OK" and "PR" are written like names.
  if (token.name && !(groups.length > 0 && token.text === token.text.toUpperCase()))
    return { token, end, keys, role: 'name', weight: 1 };
  const isGlue = groups.includes(GLUE);
  return {
    token,
    end,
    keys,
    idea: ideas[0],
    role: isGlue ? 'glue' : 'word',
    weight: isGlue ? 0 : phrase[1] ? 1 : weightOf(token),
  };
}

export function termsIn(tokens: Token[]): Term[] {
  const terms: Term[] = [];
  for (let index = 0; index < tokens.length;) {
    const phrase = phraseAt(tokens, index);
    const [token] = phrase;
    index += phrase.length;
    if (!token) break;
    if (token.shape === 'schedule') terms.push(...scheduleTerms(token));
    else if (token.value?.dimension === 'frequency' && phrase.length === 1) terms.push(periodTerm(token));
    else if (token.value && phrase.length === 1) terms.push(valueTerm(token, token.norm, ...readingsOf(token)));
    else if (phrase.some(isContent)) terms.push(wordTerm(token, phrase));
  }
  return terms;
}

export interface Terms {
  own: Term[];
  /** The keys of its own terms. */
  said: Set<string>;
  /** The keys of its headings, parents, title and column headers. */
  around: Set<string>;
}

const surroundings = new WeakMap<Label[], Set<string>>();

function surroundingsOf({ context, entry }: Reading): Set<string> {
  const { headings, parents, table } = entry.statement;
  const keysIn = (labels: string[]): string[] =>
    labels.flatMap((label) => termsIn(tokenize(label.slice(0, 200))).flatMap(({ keys }) => keys));
  const above = surroundings.get(context.labels) ?? new Set([...context.terms, ...keysIn([...headings, ...parents])]);
  surroundings.set(context.labels, above);
  return table ? new Set([...above, ...keysIn(table.header)]) : above;
}

export const termsOf = perStatement((reading): Terms => {
  const { tokens, claims } = reading;
  const colon = tokens.findIndex(({ text }) => text === ':' || text === '：');
  const body = colon > 0 && isRemarkKey(tokens.slice(0, colon)) ? tokens.slice(colon + 1) : tokens;
  const former = new Set(claims.flatMap((claim) => claim.former));
  const own = termsIn(body).map((term): Term =>
    former.has(term.token) ? { ...term, role: 'former', weight: 0 } : term,
  );
  const said = new Set<string>();
  for (const { keys, role } of own) if (role !== 'former') for (const key of keys) said.add(key);
  return { own, said, around: surroundingsOf(reading) };
});

export function isIn(keys: Set<string>, term: Term): boolean {
  return term.keys.some((key) => keys.has(key));
}

/** The terms of a statement that neither the other nor its surroundings have. */
export function unmatched(reading: Reading, other: Reading): Term[] {
  const { said, around, own } = termsOf(other);
  const isOldValueThere = (term: Term): boolean => own.some(({ keys }) => keys[0] === term.keys[0]);
  return termsOf(reading).own.filter(
    (term) =>
      term.role !== 'glue' &&
      !isIn(said, term) &&
      (term.role === 'value' || !isIn(around, term)) &&
      !(term.role === 'former' && isOldValueThere(term)),
  );
}

export function weigh(terms: Term[]): number {
  return terms.reduce((sum, { weight }) => sum + weight, 0);
}
