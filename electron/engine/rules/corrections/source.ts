import { textField } from '../../documents/fields';
import { closesItsMarks, plainText } from '../../documents/inline';
import { setMembers, wordingOf } from '../../documents/records';
import { cellsOf } from '../../documents/statements';
import type { Span, Statement } from '../../documents/types';
import type { Entry } from '../../judgement/types';
import type { Edit } from '../../tree/operations';
import type { Tree } from '../../tree/tree';
import { narrowed, removeStatement, yamlValue } from '../edits';

const UNSEEN = /~~[^~]+~~|<!--[^>]*-->|(?<=\])\([^()\n]*\)/g;

/** A statement as a person would edit it: its Markdown, without the quotes of YAML or JSON. */
export function sourceOf({ file, statement }: Entry): string {
  if (statement.record) return wordingOf(statement.record).words;
  return statement.kind === 'description' ? (textField(file.document, 'description') ?? '') : statement.raw;
}

function isBalanced(markdown: string): boolean {
  return closesItsMarks(markdown) && markdown.split('[').length === markdown.split(']').length;
}

/** Where a span of a statement's plain text stands in its source. Null if it cannot be cut out without breaking markup. */
export function locate(entry: Entry, { start, end }: Span): Span | null {
  const source = sourceOf(entry);
  const seen = source.replace(UNSEEN, (part) => '\0'.repeat(part.length));
  const { text } = entry.statement;
  const found = { start: 0, end: 0 };
  for (let at = 0; at < end; at++) {
    if (/\s/.test(text.charAt(at))) continue;
    const next = seen.indexOf(text.charAt(at), found.end);
    if (next < 0) return null;
    if (at === start) found.start = next;
    found.end = next + 1;
  }
  const before = /[`*]*$/.exec(source.slice(0, found.start))?.[0].length ?? 0;
  const after = /^[`*]*/.exec(source.slice(found.end))?.[0].length ?? 0;
  const widened = [0, before].flatMap((left) =>
    [0, after].map((right) => ({ start: found.start - left, end: found.end + right })),
  );
  const isWhole = (span: Span): boolean =>
    isBalanced(source.slice(span.start, span.end)) && !seen.slice(span.start, span.end).includes('\0');
  return widened.find(isWhole) ?? null;
}

/** The statement that this source would make in the entry's place. */
export function statementFrom({ statement }: Entry, source: string): Statement {
  const cells = statement.table && cellsOf(source);
  const table = statement.table && cells && { header: statement.table.header, cells };
  return { ...statement, raw: source, text: cells?.join(' | ') ?? plainText(source), table };
}

/** The smallest edit that gives a statement this source, so that another answer can change the rest of its line. */
export function rewrite(tree: Tree, entry: Entry, source: string): Edit {
  const { file, statement } = entry;
  if (source === '') return removeStatement(tree, file.path, statement);
  let text = source;
  if (statement.kind === 'description') text = yamlValue(source);
  if (statement.record) text = setMembers(statement.raw, [[wordingOf(statement.record).key, JSON.stringify(source)]]);
  return narrowed(file.path, file.text, { start: statement.start, end: statement.end, text });
}
