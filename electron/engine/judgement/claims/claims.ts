import type { Statement } from '../../documents/types';
import { REMARK_KEYS } from '../../text/lexicon';
import type { State } from '../../text/languages/types';
import { clausesOf, formerRange, isPastForm, movesTo } from './clauses';
import { qualified, UNQUALIFIED, type Qualifiers } from './qualifiers';
import { tokenize, totalWeight, type Token } from '../../text/tokens';

/** One thing that a statement asserts: a clause, or a cell of a row. */
export interface Claim {
  /** The attribute, when it is spelled out: the words before a colon, or a row's first cell and the column's header. */
  key: Token[];
  /** The clause itself, without old values. */
  body: Token[];
  /** What the statement opened with, when this is a later clause that leans on it. */
  lead: Token[];
  /** The words of the key and the body that say what it is about. */
  terms: Token[];
  values: Token[];
  /** What it says was so before: the "30s" of "30s → 60s". */
  former: Token[];
  negation: Token | null;
  state: { token: Token; is: State } | null;
  qualifiers: Qualifiers;
  /** `past` is how something was; `event` is something that was done, and may have been done again. */
  tense: 'present' | 'past' | 'event';
  /** It is the first clause after its key, so it is the key's value. */
  answersKey: boolean;
}

/** A whole report in one bullet is judged by its opening. */
const MOST_CLAIMS = 10;
const MODALS = new Set(['must', 'should', 'can', 'will', 'may', '必须', '应该', '可以', '会']);
const LONGEST_KEY = 6;

export function isContent(token: Token): boolean {
  return token.kind === 'word' || token.kind === 'value';
}

/** A word that is about the topic, not about the statement's standing. */
function isTopical(token: Token): boolean {
  return token.cue.qualifier !== 'change' && token.cue.qualifier !== 'additive';
}

export function isRemarkKey(key: Token[]): boolean {
  const content = key.filter(isContent);
  return content.every((token) => REMARK_KEYS.has(token.norm));
}

export function splitKey(tokens: Token[]): { key: Token[]; rest: Token[] } {
  const colon = tokens.findIndex(
    (token, index) => token.kind === 'sign' && (':：'.includes(token.text) || (token.text === '=' && index === 1)),
  );
  const key = tokens.slice(0, Math.max(colon, 0));
  if (colon < 1 || totalWeight(key.filter(isContent)) > LONGEST_KEY) return { key: [], rest: tokens };
  const rest = tokens.slice(colon + 1);
  return isRemarkKey(key) ? splitKey(rest) : { key, rest };
}

/** The "2" of "Kiln 2 fires at noon" says which kiln: it is no quantity. */
function isIdentifier(content: Token[], index: number): boolean {
  return (
    index === 1 &&
    content.length > 2 &&
    content[1]?.value?.dimension === 'number' &&
    content[0]?.kind === 'word' &&
    content[1].start - content[0].end <= 2
  );
}

/** In "paused jobs are kept" and "40 active users", a status word picks out a thing and says nothing of its state. */
function modifies(body: Token[], index: number): boolean {
  if (body[index]?.shape === 'sign' || body[index + 1]?.kind !== 'word') return false;
  const before = body[index - 1];
  return (
    before?.kind === 'value' ||
    before?.kind === 'relation' ||
    body.slice(index + 1).some(({ kind }) => kind === 'copula' || kind === 'value')
  );
}

function tenseOf(body: Token[]): Claim['tense'] {
  const copula = body.find(({ kind }) => kind === 'copula');
  if (copula) return copula.cue.past ? 'past' : 'present';
  if (body.some(({ text }, index) => text === '了' && index < body.length - 1)) return 'event';
  const verb = body.findIndex(isPastForm);
  // After "get" or "has", and late in a clause, such a form is a participle.
  const auxiliary = /^(?:has|gets?)$/.test(body[verb - 1]?.norm ?? '');
  return verb >= 0 && verb <= 3 && !auxiliary ? 'event' : 'present';
}

function claimOf(key: Token[], body: Token[], lead: Token[], former: Token[], answersKey: boolean): Claim {
  const content = body.filter(isContent);
  // In a key, a negation names a case: "Without glaze: 6 hours".
  const keyTerms = key.filter((token) => isContent(token) || token.kind === 'negation');
  const terms = [...keyTerms];
  const values: Token[] = [];
  // What "can be paused" or "will be removed" is not so yet.
  const modal = body.findIndex(({ norm }) => MODALS.has(norm));
  const states = body.filter(
    (token, index) => token.cue.state && !modifies(body, index) && (modal < 0 || index < modal),
  );
  content.forEach((token, index) => {
    if (token.kind === 'value' && (key.length > 0 || !isIdentifier(content, index))) values.push(token);
    else if (token.kind === 'value' || (isTopical(token) && !states.includes(token))) terms.push(token);
  });
  let qualifiers = UNQUALIFIED;
  for (const { cue } of key) qualifiers = qualified(qualifiers, cue.qualifier);
  for (const { cue } of body) qualifiers = qualified(qualifiers, cue.qualifier);
  if (movesTo(body) || (former.length > 1 && /^replace/i.test(former[0]?.text ?? '')))
    qualifiers = qualified(qualifiers, 'change');
  // A word outranks the emoji beside it: "✅ Sync disabled".
  const stated = states.findLast((token) => token.shape !== 'sign') ?? states[0];
  // "Paused with no end date" is still paused.
  const isAside = (token: Token, index: number): boolean =>
    stated?.shape === 'word' &&
    token.start > stated.start &&
    (body[index - 1]?.kind === 'relation' || /^without$/i.test(token.text));
  const negations = body.filter((token, index) => token.kind === 'negation' && !isAside(token, index));
  const negation = negations.length % 2 === 1 ? (negations[0] ?? null) : null;
  const state = stated?.cue.state ? { token: stated, is: stated.cue.state } : null;
  // A copy has no room to grow, which is most of a short list's memory.
  return {
    key: keyTerms.slice(),
    body: body.slice(),
    lead,
    terms: terms.slice(),
    values: values.slice(),
    former: former.filter(isContent),
    negation,
    state,
    qualifiers,
    tense: answersKey ? 'present' : tenseOf(body),
    answersKey,
  };
}

function claimsIn(key: Token[], tokens: Token[], subject: Token[]): Claim[] {
  const claims: Claim[] = [];
  let lead = subject;
  for (const clause of clausesOf(tokens).slice(0, MOST_CLAIMS)) {
    const [from, to] = formerRange(clause, claims.length === 0) ?? [0, 0];
    const body = to > from ? clause.toSpliced(from, to - from) : clause;
    const former = clause.slice(from, to);
    const previous = claims.at(-1);
    if (body.length === 0) previous?.former.push(...former.filter(isContent));
    else claims.push(claimOf(previous ? [] : key, body, previous ? lead : [], former, !previous && key.length > 0));
    if (lead.length === 0) lead = (claims[0]?.key.length ? claims[0].key : claims[0]?.terms) ?? [];
  }
  return claims.slice();
}

function rowClaims(header: string[], tokens: Token[]): Claim[] {
  const cells: Token[][] = [[]];
  for (const token of tokens) {
    if (token.text === '|') cells.push([]);
    else cells.at(-1)?.push(token);
  }
  // A running number names nothing, so the next cell is the subject.
  const subjectAt = cells.length > 2 && cells[0]?.every((token) => token.value?.dimension === 'number') ? 1 : 0;
  const subject = cells[subjectAt] ?? [];
  return cells.slice(0, MOST_CLAIMS).flatMap((cell, column) => {
    if (column <= subjectAt) return [];
    // With two columns the header says only "value", in some words or other.
    const label = tokenize(header[column] ?? '').filter(
      (token) => cells.length > 2 || token.cue.qualifier || token.value,
    );
    return claimsIn([...subject, ...label], cell, subject.filter(isContent));
  });
}

export function claimsOf(statement: Statement, tokens: Token[]): Claim[] {
  if (statement.table) return rowClaims(statement.table.header, tokens).slice(0, MOST_CLAIMS);
  const { key, rest } = splitKey(tokens);
  const claims = claimsIn(key, rest, []);
  const [first] = claims;
  const anchor = first?.body[0];
  if (first && anchor && statement.checked !== undefined)
    first.state = { token: anchor, is: statement.checked ? 'done' : 'open' };
  return claims;
}
