import type { Span } from '../documents/types';
import { announcedAt, announcementIn } from './announced';
import { secretAt } from './labelled';
import type { SecretLabel } from './labels';
import { isUnmistakable } from './looks';
import type { SecretMatch } from './types';
import { valueAt } from './values';

export interface Table {
  separator: RegExp;
  width: number;
  /** By column, the label of those that hold credentials. */
  labels: (SecretLabel | undefined)[];
}

const PIPE = /(?<!\\)\|/g;
const SPACED_PIPE = /(?<!\S)\|(?!\S)/g;
/** Markdown, then what is pasted from a spreadsheet or a terminal. */
const SEPARATORS = [PIPE, /\t/g, /,(?! )/g, /;(?! )/g, /(?<=\S) {2,}(?=\S)/g];
const HEADER_CELL = /^[^:=]{0,48}$/;
const LONGEST_HEADER = 400;
export const TABLE_RULE = /^[\s>|:+=-]*$/;

function cellsOf(row: string, separator: RegExp): Span[] {
  const cells: Span[] = [];
  let start = /^[\s>]*\|/.exec(row)?.[0].length ?? 0;
  for (const { index, 0: found } of row.matchAll(separator)) {
    if (index < start) continue;
    cells.push({ start, end: index });
    start = index + found.length;
  }
  return row.slice(start).trim() ? [...cells, { start, end: row.length }] : cells;
}

/** The table that this line heads, if one of its columns holds credentials. */
export function tableUnder(header: string, nextLine: string): Table | undefined {
  const separator = header.length <= LONGEST_HEADER && SEPARATORS.find((each) => header.search(each) !== -1);
  if (!separator || (separator === PIPE && header.includes('`') && !TABLE_RULE.test(nextLine))) return undefined;
  const cells = cellsOf(header, separator).map(({ start, end }) => header.slice(start, end).trim());
  const isRuled = nextLine.includes('-') && TABLE_RULE.test(nextLine);
  if (!isRuled && !cells.every((cell) => HEADER_CELL.test(cell) && !/\d/.test(cell))) return undefined;
  // A column of logins holds user names.
  const labels = cells.map((cell) => announcementIn(cell)).map((label) => (label?.text ? label : undefined));
  return labels.some(Boolean) ? { separator, width: cells.length, labels } : undefined;
}

export function isRowOf({ separator }: Table, line: string): boolean {
  return line.search(separator) !== -1;
}

export function columnValues(row: string, { separator, width, labels }: Table): SecretMatch[] {
  let cells = cellsOf(row, separator);
  // A value's own pipe has no spaces around it.
  if (separator === PIPE && cells.length > width && cellsOf(row, SPACED_PIPE).length === width)
    cells = cellsOf(row, SPACED_PIPE);
  return cells.flatMap((span, column) => {
    const label = labels[column];
    const cell = row.slice(span.start, span.end);
    if (!label) return [];
    const [first = 0, ...later] = Array.from(cell.matchAll(/(?<!\S)\S/g), ({ index }) => index);
    const words = secretAt(cell, first, label, 'assigned');
    const isPhrase = words?.text.includes(' ') && cell.slice(words.next).trim() === '';
    const value = isPhrase ? words : announcedAt(cell, first, label);
    const others = later.flatMap((at) => valueAt(cell, at) ?? []).filter(({ text }) => isUnmistakable(text));
    return [...(value ? [value] : []), ...others].map(({ start, end }) => ({
      start: span.start + start,
      end: span.start + end,
      label: 'Value in a credentials column',
    }));
  });
}
