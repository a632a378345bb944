import type { Place } from '@shared/plan';
import { groupBy } from '../collections';
import { firstLineWithComments } from '../documents/noise';
import { type Desk, type Page, statementsIn, type Stretch } from '../desk/desk';

export function sectionsOf(page: Page): Stretch[] {
  return page.document.headings.map(({ line, sectionEnd }) => page.trimmed(line, page.lines.lineAt(sectionEnd - 1)));
}

/** The lines that a person means by a place: line 0 is the file, and a heading its section. */
export function selected(page: Page, { line, endLine }: Place): Stretch {
  if (line === 0) return page.whole();
  const lines = page.trimmed(line, Math.max(line, Math.min(endLine, page.lines.count)));
  return (lines.line === lines.endLine && sectionsOf(page).find((each) => each.line === lines.line)) || lines;
}

/** Widens lines to take in the rest of a wrapped line or a fenced block, and their sub-items. */
function whole(stretch: Stretch): Stretch {
  const { page, line, endLine } = stretch;
  const { lines } = page;
  const spans = [
    ...statementsIn(stretch).map(({ extent }) => [lines.lineAt(extent.start), lines.lineAt(extent.end - 1)]),
    ...page
      .code()
      .filter((block) => [block.line, block.endLine].some((fence) => line <= fence && fence <= endLine))
      .map((block) => [block.line, block.endLine]),
    [firstLineWithComments(lines, line), endLine],
  ].flat();
  const [first, last] = [spans.reduce((a, b) => Math.min(a, b)), spans.reduce((a, b) => Math.max(a, b))];
  return first === line && last === endLine
    ? page.trimmed(first, Math.max(first, Math.min(last, lines.count)))
    : whole(page.stretch(first, last));
}

/** The notes that these lines of the index do nothing but point to. */
function notesBehind(desk: Desk, stretch: Stretch): Stretch[] {
  if (stretch.page.file.role !== 'index') return [];
  return statementsIn(stretch).flatMap(({ links: [link, ...others], start }) => {
    const isPointer =
      link?.kind === 'markdown' && link.whole.start === start && others.every(({ kind }) => kind === 'path');
    const note = isPointer ? desk.page(desk.tree.links.resolve(stretch.page.path, link) ?? '') : undefined;
    return note?.file.role === 'store' && !note.file.retired ? note.whole() : [];
  });
}

function merged(stretches: Stretch[]): Stretch[] {
  return [...groupBy(stretches, ({ page }) => page)].flatMap(([page, all]) => {
    if (all.some(({ isFile }) => isFile)) return page.whole();
    const runs: Stretch[] = [];
    for (const next of all.toSorted((a, b) => a.line - b.line)) {
      const last = runs.at(-1);
      if (last && next.line <= last.endLine)
        runs[runs.length - 1] = page.stretch(last.line, Math.max(last.endLine, next.endLine));
      else runs.push(next);
    }
    return runs;
  });
}

/**
 * Everything that must go when these lines do. Removing a note's index line or description removes the note too, or it
 * would be listed again. A move takes only the lines.
 */
export function leaving(desk: Desk, stretches: Stretch[], onlyMoves: boolean): Stretch[] {
  const own = stretches.map((each) => {
    const isDescription =
      each.page.file.role === 'store' && statementsIn(each).some(({ kind }) => kind === 'description');
    return each.isFile || (isDescription && !onlyMoves) ? each.page.whole() : whole(each);
  });
  if (onlyMoves) return merged(own);
  return merged(
    own.flatMap((each) => {
      const notes = notesBehind(desk, each);
      return notes.length === 1 && each.line === each.endLine ? notes : [each, ...notes];
    }),
  );
}
