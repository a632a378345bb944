import type { AnswerPlace } from '@shared/reading';
import { shorten } from '@shared/wording';
import { lastAtMost, memoized } from '../collections';
import { isContained } from '../tree/paths';
import type { Desk, Page, Stretch } from '../desk/desk';
import { Fault } from './types';

const squeezed = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();

/** A page on one line, so that a quote may run over a line's end. */
const flattened = memoized((page: Page): { text: string; starts: number[] } => {
  const starts: number[] = [];
  let text = '';
  for (const line of page.shown().map(squeezed)) {
    starts.push(text.length);
    if (line) text += `${line} `;
  }
  return { text, starts };
});

export function pathIn(desk: Desk, given: string): string {
  const path = given.replace(/^\.\//, '');
  if (desk.tree.has(path)) return path;
  if (!isContained(path)) throw new Fault(`${shorten(given)} is outside the root.`);
  return desk.tree.find(path) ?? path;
}

/** The lines that an answer means, if its quote bears it out. */
export function stretchOf(desk: Desk, { path: given, line, endLine, quote }: AnswerPlace): Stretch {
  const page = desk.page(pathIn(desk, given));
  if (!page) throw new Fault(`${shorten(given)} is not a memory file of this root.`);
  const words = squeezed(quote ?? '');
  if (!line && !endLine && !words) return page.whole();
  if (!words) throw new Fault(`${page.path}:${line} has no quote.`);
  const length = line && endLine ? endLine - line : 0;
  if (length < 0) throw new Fault(`${page.path}:${line} ends before it starts.`);

  const found = occurrences(page, words);
  const last = (line ?? 0) + length;
  const here = line && found.find(([from]) => line <= from && from <= last);
  if (here) return within(page, line, Math.max(last, here[1]));
  const [only, other] = found;
  if (!only) throw new Fault(`“${shorten(words)}” is not in ${page.path}.`);
  if (other)
    throw new Fault(`“${shorten(words)}” is not at ${page.path}:${line ?? '?'}, and is elsewhere more than once.`);
  return within(page, only[0], Math.max(only[1], endOfMoved(page, only[0], length)));
}

/**
 * The last line of a cited range that has moved. Its quote may come from any of its lines, so the range must still be a
 * whole passage.
 */
function endOfMoved(page: Page, line: number, length: number): number {
  const end = line + length;
  const isBlank = (at: number): boolean => page.lines.content(at).trim() === '';
  const isPassage =
    page.document.statements.some(
      ({ extent }) => extent.start === page.lines.start(line) && extent.end === page.lines.start(end + 1),
    ) ||
    ((line === 1 || isBlank(line - 1) || /^#/.test(page.lines.content(line - 1))) && !isBlank(end) && isBlank(end + 1));
  if (length > 0 && !isPassage)
    throw new Fault(`The lines around ${page.path}:${line} have moved, and their end is not certain.`);
  return end;
}

function occurrences(page: Page, words: string): [line: number, endLine: number][] {
  const { text, starts } = flattened(page);
  const found: [number, number][] = [];
  for (let at = text.indexOf(words); at !== -1; at = text.indexOf(words, at + 1)) {
    const line = lastAtMost(starts, at) + 1;
    if (found.at(-1)?.[0] !== line) found.push([line, lastAtMost(starts, at + words.length - 1) + 1]);
  }
  return found;
}

function within(page: Page, line: number, endLine: number): Stretch {
  if (endLine > page.lines.count + 1) throw new Fault(`${page.path} has no line ${endLine}.`);
  return page.trimmed(line, endLine);
}
