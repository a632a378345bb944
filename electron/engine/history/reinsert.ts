import { parseDocument } from '../documents/parse';
import type { Document, Statement } from '../documents/types';

const linesOf = (text: string): string[] => text.split('\n').slice(0, -1);
const indentOf = (line: string): number => line.length - line.trimStart().length;
const isRow = (line = ''): boolean => line.trimStart().startsWith('|');

/**
 * Puts a statement of an older version back into a file, after the nearest of its old neighbours that is still there.
 * Every line of `current` stays. `at` and `inserted` say what was added.
 */
export function reinsert(
  path: string,
  older: string,
  statement: Statement,
  current: string,
): { text: string; at: number; inserted: string } {
  const [oldLines, lines] = [linesOf(older), linesOf(current)];
  const document = parseDocument(path, current);
  const heading = parseDocument(path, older).headings.findLast(({ line }) => line < statement.line);
  const section = heading && document.headings.find(({ text }) => text === heading.text);
  let block = statement.kind === 'sentence' ? [statement.raw] : oldLines.slice(statement.line - 1, statement.endLine);

  // Without its heading it could read as being about something else, so a lost heading comes back too.
  const lostHeading = heading && !section && heading.level > 1 ? [oldLines[heading.line - 1] ?? '', ''] : [];
  const neighbours = oldLines.slice(heading?.line ?? 0, statement.line - 1);
  const start = section?.line ?? bodyStart(current, document);
  const end = document.headings.find(({ line }) => heading && section && line > section.line)?.line ?? lines.length + 1;
  const index = lostHeading.length ? lines.length : placeAfter(neighbours, lines, start, end - 1, block[0] ?? '');

  const needsHeader = statement.kind === 'row' && (lostHeading.length > 0 || !isRow(lines[index - 1]));
  if (needsHeader)
    block = [...neighbours.slice(neighbours.findLastIndex((line) => !isRow(line)) + 1).slice(0, 2), ...block];
  block = [...lostHeading, ...block];
  const standsApart = statement.kind === 'sentence' || needsHeader || lostHeading.length > 0;
  const [above, below] = [lines[index - 1], lines[index]];
  if (above?.trim() && (standsApart || above.startsWith('#'))) block.unshift('');
  // A paragraph right below a bullet would become part of it.
  const isParagraphBelow = statement.kind === 'bullet' && !/^\s*(?:[-*+]|\d+[.)])\s/.test(below ?? '');
  if (below?.trim() && (standsApart || isParagraphBelow)) block.push('');

  const at = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
  const inserted = `${block.join('\n')}\n`;
  return { text: current.slice(0, at) + inserted + current.slice(at), at, inserted };
}

/** The number of lines that front matter and the title take. */
function bodyStart(text: string, { frontMatter, headings: [first] }: Document): number {
  const afterFrontMatter = linesOf(text.slice(0, frontMatter?.end ?? 0)).length;
  return first?.level === 1 && first.line <= afterFrontMatter + 2 ? first.line : afterFrontMatter;
}

/** The index, from `start` to `end`, at which to insert a line that once followed `neighbours`. */
function placeAfter(neighbours: string[], lines: string[], start: number, end: number, line: string): number {
  const places = new Map(lines.slice(start, end).map((each, offset) => [each, start + offset]));
  const anchor = neighbours.findLast((each) => each.trim() && places.has(each));
  const place = anchor === undefined ? undefined : places.get(anchor);
  if (place === undefined) return start < end && !lines[start]?.trim() ? start + 1 : start;
  let index = place + 1;
  // The neighbour keeps its children.
  while (index < end && lines[index]?.trim() && indentOf(lines[index] ?? '') > indentOf(line)) index++;
  return index;
}
