import type { Coverage } from '@shared/reading';
import { memoized } from '../collections';
import { dayInPath, daysBetween } from '../documents/dates';
import type { Desk, Page } from '../desk/desk';
import type { ReadingNotes } from './types';

/** Some lines of one file, in order. */
export interface Excerpt {
  page: Page;
  lines: number[];
}

export interface Material {
  /** What is to be read, with related files side by side. */
  excerpts: Excerpt[];
  /** Journals from before the window, which are only drawn on. */
  older: Page[];
}

/** The window of a layout that has none of its own. */
const RECENT_DAYS = 14;

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

export function isLoaded({ file }: Page): boolean {
  return file.role === 'index' || file.role === 'identity';
}

export function bytesOf({ page, lines }: Excerpt): number {
  return lines.reduce((sum, line) => sum + Buffer.byteLength(page.lines.content(line)) + 1, 0);
}

export function marksOf(excerpts: Excerpt[]): string[] {
  return excerpts.flatMap(({ page, lines }) => lines.map((line) => page.mark(line)));
}

function wholeOf(page: Page): Excerpt {
  return { page, lines: range(1, page.lines.count).filter((line) => page.lines.content(line).trim()) };
}

/** The lines of a journal's statements, without machine output and without repeats. */
export const entriesOf = memoized((page: Page): Excerpt => {
  const said = new Set<string>();
  const lines = page.document.statements.flatMap(({ text, parents, line, endLine }) => {
    const key = [...parents, text].join('\n');
    if (said.has(key)) return [];
    said.add(key);
    return range(line, endLine);
  });
  return { page, lines: [...new Set(lines)] };
});

export const materialOf = memoized((desk: Desk): Material => {
  const { tree, situation } = desk;
  const { layout, today } = situation;
  const pages = tree
    .pathsWithInstructions()
    .flatMap((path) => desk.page(path) ?? [])
    .filter(({ file }) => !file.retired);
  const distilled = layout.distils && new Set(layout.distils(situation));
  const isRecent = ({ path }: Page): boolean =>
    distilled?.has(path) ?? daysBetween(dayInPath(path) ?? '1970-01-01', today) <= RECENT_DAYS;
  const journals = pages.filter(({ file }) => file.role === 'journal');
  // The index lists related notes together.
  const index = layout.indexPath(tree) ?? '';
  const listed = new Map(tree.document(index).links.map((link, order) => [tree.links.resolve(index, link), order]));
  const notes = pages
    .filter(({ file }) => file.role === 'store')
    .sort((a, b) => (listed.get(a.path) ?? listed.size) - (listed.get(b.path) ?? listed.size));
  const excerpts = [
    ...pages.filter(isLoaded).map(wholeOf),
    ...notes.map(wholeOf),
    ...journals.filter(isRecent).map(entriesOf),
  ];
  return {
    excerpts: excerpts.filter(({ lines }) => lines.length > 0),
    older: journals.filter((page) => !isRecent(page)),
  };
});

export function coverageOf(desk: Desk, { read, submissions }: ReadingNotes): Coverage {
  const marks = new Set(read);
  const { by = null, at = null } = submissions.at(-1) ?? {};
  const coverage = { bytes: 0, readBytes: 0, by, at };
  for (const { page, lines } of materialOf(desk).excerpts) {
    coverage.bytes += bytesOf({ page, lines });
    if (marks.size > 0)
      coverage.readBytes += bytesOf({ page, lines: lines.filter((line) => marks.has(page.mark(line))) });
  }
  return coverage;
}
