import type { Statement } from '../../documents/types';
import { OPPOSITES, REMARK_KEYS } from '../../text/lexicon';
import { isContent, isPastForm, tokenize, totalWeight } from '../../text/tokens';
import type { Token } from '../../text/types';

/** A stretch of a statement that can assert something: a clause, or a cell of a row. */
export interface Clause {
  /** The words before a colon, or a row's first cell and the column's header. */
  key: Token[];
  /** Without the old value. */
  body: Token[];
  /** The "30s" of "30s → 60s". */
  former: Token[];
  /** Words that it takes from other clauses, such as their subject or a condition. */
  lead: Token[];
  /** The clause after it in its sentence. */
  next?: Piece;
}

interface Piece {
  tokens: Token[];
  inBrackets: boolean;
}

const SENTENCE_ENDS = '.;!—。；！';
const PAUSES = ',()，（）、';
const LONGEST_KEY = 6;
/** A whole report in one bullet is judged by its opening. */
const MOST_CLAUSES = 8;

function split(tokens: Token[], isBreak: (token: Token, index: number) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  tokens.forEach((token, index) => (isBreak(token, index) ? parts.push([]) : parts.at(-1)?.push(token)));
  return parts;
}

function sentencesIn(tokens: Token[]): Token[][] {
  return split(tokens, ({ kind, text, start }, index) => {
    const before = tokens[index - 1];
    if (kind !== 'sign' || (text === '.' && before?.shape === 'word' && /^\p{Lu}\p{Ll}?$/u.test(before.text)))
      return false;
    const isRange = before?.kind === 'value' && tokens[index + 1]?.kind === 'value';
    return SENTENCE_ENDS.includes(text) || ('-–'.includes(text) && before?.end !== start && !isRange);
  }).filter((sentence) => sentence.some(isContent));
}

export function splitKey(tokens: Token[]): { key: Token[]; rest: Token[]; isRemark: boolean } {
  const colon = tokens.findIndex(
    ({ kind, text }, index) => kind === 'sign' && (':：'.includes(text) || (text === '=' && index === 1)),
  );
  const key = tokens.slice(0, Math.max(colon, 0));
  // In code, a colon has no space after it: `Shop::open`, `test:unit`.
  const [sign, next] = [tokens[colon], tokens[colon + 1]];
  const isCode =
    sign?.text === ':' && next?.start === sign.end && /^[a-z:]/i.test(next.text) && key.at(-1)?.shape !== 'character';
  if (colon < 1 || isCode || totalWeight(key.filter(isContent)) > LONGEST_KEY)
    return { key: [], rest: tokens, isRemark: false };
  const rest = tokens.slice(colon + 1);
  const isRemark = key.filter(isContent).every(({ norm }) => REMARK_KEYS.has(norm));
  return isRemark ? { ...splitKey(rest), isRemark } : { key, rest, isRemark };
}

/** The "and" of "the kiln is full and the glaze is late", unlike that of "kiln and wheel are new". */
function joinsClauses(tokens: Token[], index: number): boolean {
  if (tokens[index]?.norm !== 'and' && tokens[index]?.norm !== 'but') return false;
  const ahead = tokens.slice(index + 1, index + 6);
  const verb = ahead.findIndex(({ kind }) => kind !== 'word' && kind !== 'filler');
  return verb > 0 && ahead[verb]?.kind === 'copula' && tokens.slice(0, index).some(({ kind }) => kind === 'copula');
}

function piecesOf(tokens: Token[]): Piece[] {
  const pieces: Piece[] = [{ tokens: [], inBrackets: false }];
  tokens.forEach((token, index) => {
    const inList =
      ',、'.includes(token.text) && tokens[index - 1]?.kind === 'value' && tokens[index + 1]?.kind === 'value';
    const isCounted = inList && tokens[index + 2]?.kind === 'word';
    const isPause = token.kind === 'sign' && PAUSES.includes(token.text) && (!inList || isCounted);
    if (isPause || joinsClauses(tokens, index)) pieces.push({ tokens: [], inBrackets: '(（'.includes(token.text) });
    if (!isPause) pieces.at(-1)?.tokens.push(token);
  });
  return pieces.filter((piece) => piece.tokens.some(({ kind }) => kind !== 'sign'));
}

/** Where some words give an old value beside the new one. */
function formerRange(tokens: Token[]): [number, number] {
  const marker = tokens.findIndex(({ kind }) => kind === 'formerly');
  if (marker >= 0) return [marker, tokens.length];
  if (!tokens.some(({ cue }) => cue.qualifier === 'change')) return [0, 0];
  const from = tokens.findIndex(({ norm }) => norm === 'from' || norm === '从');
  const to = tokens.findIndex(
    ({ kind, norm }, at) => at > from && (kind === 'becomes' || (from >= 0 && norm === 'to')),
  );
  if (to < 0) return [0, 0];
  if (from >= 0) return [from, to];
  const old = tokens[to - 1];
  return old?.kind === 'value' || (old?.name && tokens[to + 1]?.name) || to === 1 ? [to - 1, to] : [0, 0];
}

function givesFormer({ tokens: [first] }: Piece): boolean {
  return first?.kind === 'formerly' || (first?.kind === 'copula' && first.cue.past === true);
}

/** "For members, the fee is €5": such an opening belongs to the clause after it. */
function isFronted({ tokens }: Piece): boolean {
  const [first] = tokens;
  return first?.kind === 'relation' || first?.cue.qualifier !== undefined || tokens.every(({ value }) => value);
}

function hasOwnSubject(tokens: Token[]): boolean {
  const verb = tokens.findIndex(({ kind }) => kind === 'copula');
  return verb > 0 && totalWeight(tokens.slice(0, verb).filter(isContent)) >= 2;
}

function clausesIn(key: Token[], tokens: Token[], lead: Token[]): Clause[] {
  const all = piecesOf(tokens);
  const pieces = all.filter((piece, index) => index === 0 || !givesFormer(piece));
  const fronted =
    key.length === 0 && pieces.length > 1 && pieces[0] && isFronted(pieces[0]) ? pieces.shift() : undefined;
  const isConditional = tokens.some(({ cue }) => cue.qualifier === 'conditional');
  const opening = [...lead, ...key, ...(pieces[0]?.tokens ?? [])];
  return pieces.map((piece, index) => {
    const [from, to] = formerRange(piece.tokens);
    const next = all[all.indexOf(piece) + 1];
    const others = isConditional ? pieces.filter((other) => other !== piece).flatMap((other) => other.tokens) : [];
    const subject = index === 0 ? lead : hasOwnSubject(piece.tokens) ? [] : opening;
    return {
      key: index === 0 ? key : [],
      body: piece.tokens.toSpliced(from, to - from),
      former: [...piece.tokens.slice(from, to), ...(next && givesFormer(next) ? next.tokens : [])],
      lead: [...subject, ...(fronted?.tokens ?? []), ...others],
      next: pieces[index + 1],
    };
  });
}

function cellClauses(header: string[], tokens: Token[]): Clause[] {
  const cells = split(tokens, ({ text }) => text === '|');
  // A running number names nothing, so the next cell is the subject.
  const first = cells.length > 2 && cells[0]?.every(({ value }) => value?.dimension === 'number') ? 1 : 0;
  return cells.slice(0, MOST_CLAUSES).flatMap((cell, column) => {
    const label = tokenize(header[column] ?? '');
    const isRemark = label.length > 0 && label.every(({ norm }) => REMARK_KEYS.has(norm));
    if (column <= first || isRemark) return [];
    // With two columns the header says only "value", in some words or other.
    const property = label.filter(({ cue, value }) => cells.length > 2 || (cue.qualifier ?? value));
    return clausesIn([...(cells[first] ?? []), ...property], cell, []).slice(0, 1);
  });
}

/** Cuts a statement into clauses. In a summary each is a separate point, and none takes its subject from the first. */
export function clausesOf({ table }: Statement, tokens: Token[], isSummary: boolean): Clause[] {
  if (table) return cellClauses(table.header, tokens);
  const clauses: Clause[] = [];
  for (const sentence of sentencesIn(tokens)) {
    if (clauses.length >= MOST_CLAUSES || sentence.some(({ text }) => '?？'.includes(text))) continue;
    const { key, rest, isRemark } = splitKey(sentence);
    // "Why: saves two hours" is about the line above it.
    if (isRemark && key.length === 0 && !hasSubject(rest)) continue;
    const [first] = clauses;
    // After a clause in the past tense, "the …" refers back to that clause.
    const isDefinite = /^(?:the|our)$/i.test(rest[0]?.text ?? '') && hasSubject(rest) && !clauses.some(isInPast);
    const leans = first && !isSummary && !hasOwnSubject(rest) && !isDefinite;
    const subject = first?.key.length ? first.key : (first?.body ?? []);
    const own = clausesIn(key, rest, leans ? subject : []);
    clauses.push(
      ...(isSummary ? own.map((clause) => ({ ...clause, lead: clause === own[0] ? clause.lead : [] })) : own),
    );
  }
  return clauses.slice(0, MOST_CLAUSES);
}

function hasSubject(tokens: Token[]): boolean {
  return totalWeight(tokens.filter(({ kind }) => kind === 'word')) >= 3;
}

/** Whether a clause tells what happened, which may have happened again, or how things were. */
export function isInPast({ key, body }: Clause): boolean {
  const copula = body.find(({ kind }) => kind === 'copula');
  if (copula) return copula.cue.past === true;
  if (key.length > 0) return false;
  if (body.some(({ text }, index) => text === '了' && index < body.length - 1)) return true;
  const verb = body.findIndex(
    (token) => (isPastForm(token) && !OPPOSITES.has(token.norm)) || /^didn/i.test(token.text),
  );
  // After "get" or "has", and late in a clause, such a form is a participle.
  return verb >= 0 && verb <= 3 && !/^(?:has|gets?)$/.test(body[verb - 1]?.norm ?? '');
}
