import { plainText } from '../../documents/inline';
import { termsOf } from '../../judgement/claims/subjects';
import { type Assertion, entriesOf, isEditable, type Side } from '../../judgement/types';
import { mayGo, replaced, reread, type Result, resultsOf } from './results';
import { sourceOf, statementFrom } from './source';

/**
 * The statement that a person's own wording replaces: the index's if there is one. Among JSONL records it is the
 * newest, since records decay by date.
 */
export function lineForOwnWords(sides: Side[]): Assertion | undefined {
  const newestFirst = sides.toSorted((a, b) => (b.date ?? '').localeCompare(a.date ?? ''));
  const editable = entriesOf(...(sides[0]?.entry.statement.record ? newestFirst : sides)).filter(isEditable);
  return editable.find(({ file }) => file.role === 'index') ?? editable[0];
}

/** Puts the person's words in place of the contradicted clause, and keeps the rest of the line. */
export function inPlaceOfClause(entry: Assertion, words: string): string {
  const { statement, claim } = entry;
  const outside = statement.text.slice(0, claim.clause.start) + ' ' + statement.text.slice(claim.clause.end);
  const given = termsOf(statementFrom({ ...entry, statement: { ...statement, table: undefined } }, words));
  const rest = [...termsOf({ ...statement, text: outside })];
  const isWholeLine = statement.table ? words.includes('|') : rest.every((term) => given.has(term));
  if (isWholeLine || (claim.isWhole && !statement.table && !claim.key)) return wholeLine(entry, words);
  const repeatsKey = claim.key !== '' && plainText(words).toLowerCase().startsWith(claim.key.toLowerCase());
  const value = repeatsKey ? words.replace(/^[^:：]*[:：]\**\s*/, '') : words;
  return replaced(entry, claim.clause, value.replace(/[.。]$/, '')) ?? wholeLine(entry, words);
}

export function wholeLine(entry: Assertion, words: string): string {
  const { file, statement } = entry;
  if (statement.table)
    return words.includes('|') ? `| ${words.replace(/^\s*\||\|\s*$/g, '').trim()} |` : inPlaceOfClause(entry, words);
  const source = sourceOf(entry);
  const isKept = file.keepsText && statement.kind !== 'description' && !words.includes('~~') && words !== source;
  return isKept ? `${words} ~~${source.replaceAll('~~', '')}~~` : words;
}

/**
 * Removes just the contradicted words from a line that the rules cannot correct, once the person has worded another
 * line.
 */
function retired(entry: Assertion): Result {
  if (mayGo(entry)) return { entry, source: '' };
  return { entry, source: replaced({ ...entry, file: { ...entry.file, keepsText: true } }, entry.claim.clause, '') };
}

export function orRetired(result: Result): Result {
  return result.source === null ? retired(result.entry) : result;
}

/** The person's line, and what follows from it for the others: those that agree stay, and the rest take its value. */
export function resultsOfOwnWords(sides: Side[], line: Assertion, source: string): Result[] {
  const own = reread(line, source);
  const others = entriesOf(...sides).filter(
    (each) => each !== line && isEditable(each) && each.claim.value !== own?.claim.value,
  );
  const results = own ? resultsOf(others, own) : others.map(retired);
  return [{ entry: line, source }, ...results.map(orRetired)];
}
