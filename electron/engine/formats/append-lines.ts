import { groupBy } from '../collections';
import type { Document } from '../documents/types';
import type { Splice } from '../splices/revision';
import type { Appended } from './types';

const LIST_ITEM = /^[ \t]*(?:[-*+•|]|\d+[.)])[ \t]/;
const TABLE_HEAD = /^\|.*\n\|[ :|-]+(?:\n|$)/;

/** Adds lines at the end of their section or of the file, after a blank line unless they go on a list or are records. */
export function appendLines(text: string, document: Document, additions: Appended[]): Splice[] {
  const headingOf = (section?: string): number => document.headings.findIndex((heading) => heading.text === section);
  // New sections come last, so that they cannot capture what is appended to the file's present end.
  const sections = [...groupBy(additions, ({ section }) => section)].sort(
    ([a], [b]) => Number(a !== undefined && headingOf(a) < 0) - Number(b !== undefined && headingOf(b) < 0),
  );
  return sections.flatMap(([section, group], order) => {
    const index = headingOf(section);
    const limit = index < 0 ? text.length : (document.headings[index + 1]?.start ?? text.length);
    const kept = text.slice(0, limit).trimEnd();
    const filled = index < 0 ? kept : kept.replace(/\n\n(?:-{3,}|\*{3,})$/, '').trimEnd();
    const at = filled ? text.indexOf('\n', filled.length) + 1 : 0;
    let lastLine = filled.slice(filled.lastIndexOf('\n') + 1);
    return group.map(({ text: lines, by }, position) => {
      const opensSection = position === 0 && index < 0 && section !== undefined;
      const isSameSort = lines.startsWith('|') === lastLine.startsWith('|') && !TABLE_HEAD.test(lines);
      const continuesList = isSameSort && LIST_ITEM.test(lines) && (LIST_ITEM.test(lastLine) || /^\s/.test(lastLine));
      const isFirst = at === 0 && order === 0 && position === 0;
      const gap = isFirst || (continuesList && !opensSection) || lines.startsWith('{') ? '' : '\n';
      const body = lines.replace(/^\n+/, '').trimEnd();
      lastLine = body.slice(body.lastIndexOf('\n') + 1);
      return { start: at, end: at, text: `${gap}${opensSection ? `## ${section}\n\n` : ''}${body}\n`, by };
    });
  });
}
