import type { Answer } from '@shared/decisions';
import { shorten } from '@shared/wording';
import { plainText } from '../documents/inline';
import { setMembers, wordingOf } from '../documents/records';
import type { Span, Statement } from '../documents/types';
import { fingerprint } from '../fingerprint';
import type { Conflict, ConflictSide, Entry } from '../judgement/types';
import type { Edit } from '../tree/operations';
import { removeStatement, replaceSpan, yamlValue } from './edits';
import type { Draft, RuleContext } from './types';

/** A corrected line now agrees with the one that won, on purpose: the two are not offered as duplicates. */
export function correctedNote(text: string): string {
  return `corrected:${fingerprint(text)}`;
}

export function isEditable({ file }: Entry): boolean {
  return file.role === 'index' || file.role === 'store';
}

/** The statements that an answer goes against. */
export function losersOf(conflict: Conflict, { choice }: Answer): Entry[] {
  const sides = { a: [conflict.b], b: [conflict.a], own: [conflict.a, conflict.b], both: [], defer: [] }[choice];
  return sides.flatMap((side: ConflictSide) => [side.entry, ...side.copies]);
}

/** The proposal that carries out an answer. There is none when nothing that it goes against can be edited. */
export function correction(id: string, conflict: Conflict, answer: Answer, context: RuleContext): Draft | undefined {
  // The first takes a person's own words. A record ages by its date, so among records that is the newer one.
  const newer = (conflict.a.date ?? '') > (conflict.b.date ?? '') ? conflict.a : conflict.b;
  const rank = (entry: Entry): number =>
    entry.file.role === 'index' ? 2 : Number(entry === newer.entry && entry.statement.kind === 'record');
  const losers = losersOf(conflict, answer)
    .filter(isEditable)
    .sort((x, y) => rank(y) - rank(x));
  const [first] = losers;
  if (!first) return undefined;

  const winner = answer.choice === 'a' || answer.choice === 'b' ? conflict[answer.choice] : undefined;
  const operations = losers.map((entry) => {
    const side = entry === conflict.a.entry || conflict.a.copies.includes(entry) ? conflict.a : conflict.b;
    const loser = { entry, differs: side.differs, context };
    if (answer.choice === 'own') return entry === first ? reword(loser, answer.text) : retire(loser);
    return winner ? overrule(loser, winner, conflict.swappable, entry === first) : retire(loser);
  });
  const kept = answer.choice === 'own' ? answer.text : (winner?.entry.statement.text ?? '');
  const wordings = operations
    .map(({ text }, index) => (text && losers[index]?.statement.record ? kept : plainText(text)))
    .filter(Boolean);
  const draft: Draft = {
    kind: 'correct',
    identity: [id, answer.choice, kept],
    answers: id,
    title: `Correct “${shorten(first.statement.text)}”`,
    reason: `You chose “${shorten(kept, 200)}”.`,
    risk: 'review',
    sources: [...losers, ...(winner ? [winner.entry] : [])].map(({ file, statement }) =>
      context.tree.quote(file.path, statement),
    ),
    operations,
    remember: Object.fromEntries(wordings.map((text) => [correctedNote(text), context.today])),
    tally: losers.map(({ file }) => ({ group: file.store, action: 'corrected', count: 1 })),
  };
  return context.layout.finishCorrection?.(draft, winner?.entry, context) ?? draft;
}

interface Loser {
  entry: Entry;
  differs: string[];
  context: RuleContext;
}

/** The smallest edit that makes a statement agree with the winner: one value, else its words, else none at all. */
function overrule(loser: Loser, winner: ConflictSide, swappable: boolean, takesNews: boolean): Edit {
  const { file, statement } = loser.entry;
  const { context } = loser;
  const source = winner.entry;
  if (context.holdsSecret(source.statement.raw)) return retire(loser);
  // A record tells what was seen on its day. With the winner's value it would pass for a second sighting.
  if (statement.record && isEditable(source)) return retire(loser);
  if (statement.record) return takesNews ? reword(loser, source.statement.text) : retire(loser);

  const [oldValue = ''] = loser.differs;
  const [newValue = ''] = winner.differs;
  const [spot, ...further] = occurrences(statement, oldValue);
  if (swappable && spot && !further.length && newValue && statement.kind !== 'description') {
    const value = keepsText(loser) ? `~~${oldValue}~~ ${newValue}` : newValue;
    return replaceSpan(
      file.path,
      statement,
      statement.raw.slice(0, spot.start) + value + statement.raw.slice(spot.end),
    );
  }
  if (statement.kind === 'description' || isHookOf(loser, source)) return reword(loser, source.statement.text);
  // What a journal says is nowhere else in long-term memory, so it takes the old line's place.
  if (source.file.role === 'journal' && takesNews && isSimple(statement)) {
    const wording = context.tree.links.carry(source.file.path, source.statement, file.path);
    return reword(
      loser,
      `${source.statement.kind === 'row' ? source.statement.text : wording}${winner.date ? ` (${winner.date})` : ''}`,
    );
  }
  return retire(loser);
}

function reword(loser: Loser, wording: string): Edit {
  const { file, statement } = loser.entry;
  const words = wording.replace(/\s*\n\s*/g, ' ');
  const replace = (text: string): Edit => replaceSpan(file.path, statement, text);
  if (statement.kind === 'description') return replace(yamlValue(words));
  if (statement.record)
    return replace(setMembers(statement.raw, [[wordingOf(statement.record).key, JSON.stringify(words)]]));
  if (statement.kind === 'row') {
    if (words.includes('|')) return replace(`| ${words.replace(/^\s*\||\|\s*$/g, '').trim()} |`);
    const cell = clausesThatDiffer(loser)[0] ?? clausesOf(statement).at(-1) ?? { start: 0, end: 0 };
    return replace(statement.raw.slice(0, cell.start) + words + statement.raw.slice(cell.end));
  }
  if (keepsText(loser)) return replace(`~~${statement.raw}~~ ${words}`);
  const lost = statement.links.filter(({ target }) => !words.includes(target));
  const pointers = lost.map(({ whole }) => file.text.slice(whole.start, whole.end));
  return replace(pointers.length ? `${pointers.join(', ')} — ${words}` : words);
}

/** Removes a statement that says one thing. One that says more, or is a record, has the wrong part struck through. */
function retire(loser: Loser): Edit {
  const { file, statement } = loser.entry;
  const isWhole = statement.kind === 'description' || statement.kind === 'record';
  if (isWhole || (isSimple(statement) && !statement.hasChildren && !keepsText(loser))) {
    return removeStatement(loser.context.tree, file.path, statement);
  }
  const differing = isSimple(statement) ? [] : clausesThatDiffer(loser);
  const all = statement.kind === 'row' ? clausesOf(statement) : [{ start: 0, end: statement.raw.length }];
  const struck = (differing.length ? differing : all).reduceRight(
    (raw, { start, end }) => `${raw.slice(0, start)}~~${raw.slice(start, end)}~~${raw.slice(end)}`,
    statement.raw,
  );
  const note = statement.kind === 'row' ? '' : ` (superseded ${loser.context.today})`;
  return replaceSpan(file.path, statement, struck + note);
}

/** An index line that only points to the winner's file and sums it up. */
function isHookOf({ entry: { file, statement }, context }: Loser, source: Entry): boolean {
  const [link, ...others] = statement.links;
  if (file.role !== 'index' || !link || others.length || link.whole.start !== statement.start) return false;
  return clausesOf(statement).length <= 2 && context.tree.links.resolve(file.path, link) === source.file.path;
}

function isSimple(statement: Statement): boolean {
  return statement.kind !== 'row' && statement.links.length === 0 && clausesOf(statement).length <= 1;
}

function keepsText({ entry, context }: Loser): boolean {
  return Boolean(context.layout.classify(context.tree, entry.file.path)?.keepsText);
}

/** Spans of `raw`: a row's cells, or the parts between semicolons, dashes and full stops. */
function clausesOf({ raw, kind }: Statement): Span[] {
  const separator = kind === 'row' ? /\s*(?<!\\)\|\s*/g : /[;；。]\s*|\s[—–]\s|(?<=\p{Ll}{2}\.)\s+(?=\p{Lu})/gu;
  const clauses: Span[] = [];
  let start = 0;
  for (const match of raw.matchAll(separator)) {
    clauses.push({ start, end: match.index });
    start = match.index + match[0].length;
  }
  return [...clauses, { start, end: raw.length }].filter((clause) => clause.end > clause.start);
}

function clausesThatDiffer({ entry: { statement }, differs }: Loser): Span[] {
  const spots = differs.flatMap((part) => occurrences(statement, part));
  return clausesOf(statement).filter((clause) =>
    spots.some(({ start }) => start >= clause.start && start < clause.end),
  );
}

/** Where some words stand in `raw`, whole and outside link targets. */
function occurrences({ raw, links, start: offset }: Statement, words: string): Span[] {
  const spots: Span[] = [];
  const joins = (left = '', right = ''): boolean => /^[a-z\d]{2}$/i.test(left + right);
  for (let start = words ? raw.indexOf(words) : -1; start !== -1; start = raw.indexOf(words, start + 1)) {
    const end = start + words.length;
    const inTarget = links.some((link) => offset + start < link.end && offset + end > link.start);
    if (!inTarget && !joins(raw[start - 1], raw[start]) && !joins(raw[end - 1], raw[end])) spots.push({ start, end });
  }
  return spots;
}
